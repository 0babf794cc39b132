//! A chart kept on the Rust side, so that zooming and hovering do not send its data over again.

use allot_charts::{Chart, Layout, Raster, View};
use plotters_canvas::CanvasBackend;
use serde_wasm_bindgen::{from_value, to_value};
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::{
    CanvasRenderingContext2d, HtmlCanvasElement, ImageData, OffscreenCanvas,
    OffscreenCanvasRenderingContext2d,
};

#[wasm_bindgen]
pub struct Picture {
    chart: Chart,
    view: View,
    layout: Layout,
}

#[wasm_bindgen]
impl Picture {
    #[wasm_bindgen(constructor)]
    pub fn new(chart: JsValue, view: JsValue) -> Result<Picture, JsValue> {
        let (chart, view) = (from_value(chart)?, from_value(view)?);
        Ok(Self { layout: Layout::of(&chart, &view), chart, view })
    }

    /// Changes the size, the zoom or the colours.
    pub fn show(&mut self, view: JsValue) -> Result<(), JsValue> {
        self.view = from_value(view)?;
        self.layout = Layout::of(&self.chart, &self.view);
        Ok(())
    }

    pub fn draw(&self, canvas: HtmlCanvasElement, density: f64) -> Result<(), JsValue> {
        let size = [self.view.width, self.view.height].map(|length| (length * density).round() as u32);
        if [canvas.width(), canvas.height()] != size {
            canvas.set_width(size[0]);
            canvas.set_height(size[1]);
        }
        let context: CanvasRenderingContext2d =
            canvas.get_context("2d")?.ok_or("no canvas")?.unchecked_into();
        context.set_line_join("round");
        let backend = CanvasBackend::with_canvas_object(canvas).ok_or("no canvas")?;
        allot_charts::draw(
            &self.chart,
            &self.view,
            backend,
            density,
            Some(&|raster| drop(paste(&context, &raster))),
        );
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
fn paste(context: &CanvasRenderingContext2d, raster: &Raster) -> Result<(), JsValue> {
    let image =
        ImageData::new_with_u8_clamped_array(Clamped(raster.pixels.as_flattened()), raster.width as u32)?;
    let layer = OffscreenCanvas::new(image.width(), image.height())?;
    let layer_context: OffscreenCanvasRenderingContext2d =
        layer.get_context("2d")?.ok_or("no canvas")?.unchecked_into();
    layer_context.put_image_data(&image, 0.0, 0.0)?;
    context.draw_image_with_offscreen_canvas(&layer, raster.left as f64, raster.top as f64)
}
