//! A chart kept on the Rust side, so that zooming and hovering do not send its data over again.

use allot_charts::{Canvas, Chart, Layout, Raster, View};
use allot_engine::Tape;
use plotters_canvas::CanvasBackend;
use serde_wasm_bindgen::{from_value, to_value};
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::{
    CanvasRenderingContext2d, HtmlCanvasElement, ImageData, OffscreenCanvas,
    OffscreenCanvasRenderingContext2d,
};

use crate::refusal;

#[wasm_bindgen]
pub struct Picture {
    chart: Chart,
    view: View,
    layout: Layout,
}

impl Picture {
    pub fn of(chart: Chart, view: JsValue) -> Result<Self, JsValue> {
        let view = from_value(view)?;
        Ok(Self { layout: Layout::of(&chart, &view), chart, view })
    }
}

#[wasm_bindgen]
impl Picture {
    /// The chart comes on a tape, since it may hold a million numbers.
    #[wasm_bindgen(constructor)]
    pub fn new(marks: Vec<u32>, numbers: Vec<f64>, words: &str, view: JsValue) -> Result<Picture, JsValue> {
        let chart = Tape::from_parts(marks, numbers, words).and_then(|tape| tape.read()).map_err(refusal)?;
        Self::of(chart, view)
    }

    /// Changes the size, the zoom or the colours.
    pub fn show(&mut self, view: JsValue) -> Result<(), JsValue> {
        self.view = from_value(view)?;
        self.layout = Layout::of(&self.chart, &self.view);
        Ok(())
    }

    /// `sharpness` is the screen's pixels to one CSS pixel.
    pub fn draw(&self, canvas: HtmlCanvasElement, sharpness: f64) -> Result<(), JsValue> {
        // plotters draws on whole pixels, so even a plain screen gets twice as many.
        let density = sharpness.clamp(2.0, 4.0);
        let size = [self.view.width, self.view.height].map(|length| (length * density).round() as u32);
        if [canvas.width(), canvas.height()] != size {
            canvas.set_width(size[0]);
            canvas.set_height(size[1]);
        }
        let context: CanvasRenderingContext2d =
            canvas.get_context("2d")?.ok_or("no canvas")?.unchecked_into();
        context.set_line_join("round");
        let backend = CanvasBackend::with_canvas_object(canvas).ok_or("no canvas")?;
        let paste = &|raster| drop(paste(&context, &raster, density));
        let canvas = Canvas { paste, sharpness: sharpness.clamp(1.0, density) };
        allot_charts::draw(&self.chart, &self.view, backend, density, Some(&canvas));
        Ok(())
    }

    pub fn svg(&self) -> String {
        allot_charts::svg(&self.chart, &self.view)
    }

    #[wasm_bindgen(
        unchecked_return_type = "{ mark: number, index: number, rect: [number, number, number, number] } | undefined"
    )]
    pub fn hit(&self, x: f64, y: f64) -> Result<JsValue, JsValue> {
        Ok(to_value(&allot_charts::hit(&self.chart, &self.layout, x, y))?)
    }

    #[wasm_bindgen(js_name = pixelAt, unchecked_return_type = "[number, number]")]
    pub fn pixel_at(&self, x: f64, y: f64) -> Result<JsValue, JsValue> {
        Ok(to_value(&[self.layout.x.pixel(x), self.layout.y.pixel(y)])?)
    }

    #[wasm_bindgen(js_name = valueAt, unchecked_return_type = "[number, number]")]
    pub fn value_at(&self, x: f64, y: f64) -> Result<JsValue, JsValue> {
        Ok(to_value(&[self.layout.x.value(x), self.layout.y.value(y)])?)
    }

    /// The ends of the x axis and of the y axis.
    #[wasm_bindgen(unchecked_return_type = "[[number, number], [number, number]]")]
    pub fn extent(&self) -> Result<JsValue, JsValue> {
        Ok(to_value(&[self.layout.x.values, self.layout.y.values])?)
    }
}

/// Through a second canvas, because `putImageData` would wipe what is already drawn.
fn paste(context: &CanvasRenderingContext2d, raster: &Raster, density: f64) -> Result<(), JsValue> {
    let image =
        ImageData::new_with_u8_clamped_array(Clamped(raster.pixels.as_flattened()), raster.height as u32)?;
    let layer = OffscreenCanvas::new(image.width(), image.height())?;
    let layer_context: OffscreenCanvasRenderingContext2d =
        layer.get_context("2d")?.ok_or("no canvas")?.unchecked_into();
    layer_context.put_image_data(&image, 0.0, 0.0)?;
    // The raster's columns are the image's rows.
    let scale = density / raster.sharpness;
    context.set_transform(0.0, scale, scale, 0.0, 0.0, 0.0)?;
    context.set_image_smoothing_enabled(false);
    context.draw_image_with_offscreen_canvas(&layer, raster.top as f64, raster.left as f64)?;
    context.reset_transform()
}
