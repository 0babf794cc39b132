//! A bitmap of the plot, for more boxes than are worth drawing one at a time.

use plotters::style::RGBAColor;

use crate::pen::Rect;

/// Sized and placed in the backend's pixels.
pub struct Raster {
    pub left: usize,
    pub top: usize,
    pub width: usize,
    /// Red, green, blue and alpha, row by row.
    pub pixels: Vec<[u8; 4]>,
    density: f64,
}

impl Raster {
    pub(crate) fn over(plot: Rect, density: f64) -> Self {
        let [left, top, right, bottom] = plot.map(|edge| (edge * density + 0.5) as usize);
        let (width, height) = (right - left + 1, bottom - top + 1);
        Self { left, top, width, pixels: vec![[0; 4]; width * height], density }
    }

    /// `rect` lies inside the plot. However small, it gets a pixel.
    pub(crate) fn fill(&mut self, rect: Rect, RGBAColor(red, green, blue, alpha): RGBAColor) {
        let [left, top, right, bottom] = rect.map(|edge| (edge * self.density + 0.5) as usize);
        for row in top..bottom.max(top + 1) {
            let start = (row - self.top) * self.width + left - self.left;
            self.pixels[start..start + (right - left).max(1)].fill([red, green, blue, (alpha * 255.0) as u8]);
        }
    }
}
