//! A bitmap of the plot, for more boxes than are worth drawing one at a time.

use plotters::style::RGBAColor;

use crate::pen::Rect;

/// A backend that can take a bitmap.
pub struct Canvas<'a> {
    pub paste: &'a dyn Fn(Raster),
    /// The bitmap's pixels to one CSS pixel.
    pub sharpness: f64,
}

/// Sized and placed in its own pixels.
pub struct Raster {
    pub left: usize,
    pub top: usize,
    pub height: usize,
    /// Red, green, blue and alpha, column by column, because a crowd along a time axis is made of thin columns.
    pub pixels: Vec<[u8; 4]>,
    pub sharpness: f64,
}

impl Raster {
    pub(crate) fn over(plot: Rect, sharpness: f64) -> Self {
        let [left, top, right, bottom] = whole(plot, sharpness);
        let (width, height) = (right - left + 1, bottom - top + 1);
        Self { left, top, height, pixels: vec![[0; 4]; width * height], sharpness }
    }

    /// Colours the pixels whose middles `rect` covers, which may be none. Were every box given a pixel, a
    /// machine that is half idle would look full. `rect` lies inside the plot.
    pub(crate) fn fill(&mut self, rect: Rect, color: impl Fn() -> RGBAColor) {
        let [left, top, right, bottom] = whole(rect, self.sharpness);
        if left == right || top == bottom {
            return;
        }
        let RGBAColor(red, green, blue, alpha) = color();
        for column in left..right {
            let start = (column - self.left) * self.height + top - self.top;
            self.pixels[start..start + bottom - top].fill([red, green, blue, (alpha * 255.0) as u8]);
        }
    }
}

#[inline(always)]
fn whole([left, top, right, bottom]: Rect, sharpness: f64) -> [usize; 4] {
    let nearest = |edge: f64| (edge * sharpness + 0.5) as usize;
    [nearest(left), nearest(top), nearest(right), nearest(bottom)]
}
