//! What lies under the pointer.

use serde::Serialize;

use crate::chart::{Chart, Kind};
use crate::layout::Layout;

/// How far from a point or a line the pointer may be.
const REACH: f64 = 24.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Hit {
    pub mark: usize,
    pub index: usize,
    /// Left, top, right and bottom of the shape; for a point they close up.
    pub rect: [f64; 4],
}

/// The nearest shape. Of shapes equally near, the one drawn last.
pub fn hit(chart: &Chart, layout: &Layout, x: f64, y: f64) -> Option<Hit> {
    let mut nearest = (REACH, None);
    for (number, mark) in chart.marks.iter().enumerate() {
        if mark.quiet || matches!(mark.kind, Kind::Band | Kind::Polygon | Kind::Rules | Kind::Text) {
            continue;
        }
        for index in 0..mark.len() {
            let (rect, distance) = if mark.is_boxy() {
                let Some(rect @ [left, top, right, bottom]) = layout.rect(mark, index) else { continue };
                let outside = (left - x).max(x - right).max(top - y).max(y - bottom).max(0.0);
                // A point drawn over a box should win when the pointer is close to it.
                (rect, REACH / 3.0 + 4.0 * outside)
            } else {
                let [(x1, y1), (x2, y2)] = layout.ends(mark, index);
                let (at_x, at_y) = (x1.midpoint(x2), y1.midpoint(y2));
                let held_until = mark.x.get(index + 1).filter(|_| mark.kind == Kind::Steps);
                let at_x = held_until.map_or(at_x, |&next| x.min(layout.x.pixel(next)).max(at_x));
                ([at_x, at_y, at_x, at_y], (at_x - x).hypot(at_y - y))
            };
            if distance <= nearest.0 {
                nearest = (distance, Some(Hit { mark: number, index, rect }));
            }
        }
    }
    nearest.1
}
