//! What lies under the pointer.

use serde::Serialize;

use crate::chart::{Chart, Kind};
use crate::layout::Layout;
use crate::scale::most;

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
        let mut offer = |index, rect, distance| {
            if distance <= nearest.0 {
                nearest = (distance, Some(Hit { mark: number, index, rect }));
            }
        };
        if mark.is_boxy() {
            layout.boxes(mark, |index, rect @ [left, top, right, bottom]| {
                let outside = most(most(left - x, x - right), most(top - y, y - bottom));
                // A point drawn over a box should win when the pointer is close to it.
                offer(index, rect, REACH / 3.0 + 4.0 * most(outside, 0.0));
            });
            continue;
        }
        for index in 0..mark.len() {
            let [(x1, y1), (x2, y2)] = layout.ends(mark, index);
            let (at_x, at_y) = (x1.midpoint(x2), y1.midpoint(y2));
            let held_until = mark.x.get(index + 1).filter(|_| mark.kind == Kind::Steps);
            let at_x = held_until.map_or(at_x, |&next| x.min(layout.x.pixel(next)).max(at_x));
            offer(index, [at_x, at_y, at_x, at_y], (at_x - x).hypot(at_y - y));
        }
    }
    nearest.1
}
