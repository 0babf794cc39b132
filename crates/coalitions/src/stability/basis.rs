//! n + 1 constraints that hold with equality, and the one point (x, ε) at which they do.
//!
//! Constraints have only noughts and ones on their left, so the inverse of their matrix is a matrix of small
//! whole numbers over one determinant, whatever the values of the game. Only the point needs fractions.

use allot_exact::Ratio;

use crate::coalition::{Coalition, members};
use crate::model::sum;

#[derive(Clone, Copy, PartialEq)]
pub enum Constraint {
    /// Holds a place that no real constraint has taken yet.
    Spare,
    /// x(S) is settled for good.
    Settled(Coalition),
    /// xᵢ ≥ v({i}).
    Floor(usize),
    /// x(S) + ε ≥ v(S).
    Excess(Coalition),
}

impl Constraint {
    /// The places of the ones on its left, where ε has the place after the last of the n players.
    fn places(self, n: usize) -> impl Iterator<Item = usize> {
        members(match self {
            Self::Spare => 0,
            Self::Settled(coalition) => coalition,
            Self::Floor(player) => 1 << player,
            Self::Excess(coalition) => coalition | 1 << n,
        })
    }

    /// How fast its left side grows along an edge.
    pub fn slope(self, edge: &[i64]) -> i64 {
        self.places(edge.len() - 1).map(|place| edge[place]).sum()
    }
}

#[derive(Clone)]
pub struct Basis {
    pub constraints: Vec<Constraint>,
    /// Moving along edge k loosens constraint k and keeps the others tight. These are the columns of the
    /// inverse, times the determinant.
    pub edges: Vec<Vec<i64>>,
    pub determinant: i64,
    /// The shares, and then ε.
    pub point: Vec<Ratio>,
}

impl Basis {
    pub fn new(players: usize) -> Self {
        let axis = |along| (0..=players).map(|place| i64::from(place == along)).collect();
        Self {
            constraints: vec![Constraint::Spare; players + 1],
            edges: (0..=players).map(axis).collect(),
            determinant: 1,
            point: vec![Ratio::ZERO; players + 1],
        }
    }

    /// The directions in which the point is still free to move.
    pub fn spare_edges(&self) -> impl Iterator<Item = (usize, &Vec<i64>)> {
        self.edges.iter().enumerate().filter(|&(k, _)| self.constraints[k] == Constraint::Spare)
    }

    /// Gives the constraint a spare place, unless it is a combination of those already here.
    pub fn add(&mut self, constraint: Constraint, bound: &Ratio) {
        let spare = self.spare_edges().find(|(_, edge)| constraint.slope(edge) != 0);
        if let Some((k, _)) = spare {
            if constraint.slope(&self.edges[k]) < 0 {
                self.edges[k].iter_mut().for_each(|entry| *entry = -*entry);
            }
            self.swap(k, constraint, bound);
        }
    }

    /// Moves along edge k until `constraint`, which must rise along it, meets its bound and takes place k.
    /// The division leaves no remainder, as in Bareiss's elimination.
    pub fn swap(&mut self, k: usize, constraint: Constraint, bound: &Ratio) {
        let along = self.edges[k].clone();
        let pivot = constraint.slope(&along);
        let left = sum(constraint.places(along.len() - 1).map(|place| &self.point[place]));
        let distance = (bound - left) / Ratio::from(pivot);
        for (coordinate, &step) in self.point.iter_mut().zip(&along).filter(|&(_, &step)| step != 0) {
            *coordinate += &distance * Ratio::from(step);
        }
        for (_, edge) in self.edges.iter_mut().enumerate().filter(|&(other, _)| other != k) {
            let slope = constraint.slope(edge);
            for (entry, step) in edge.iter_mut().zip(&along) {
                *entry = (pivot * *entry - slope * step) / self.determinant;
            }
        }
        (self.constraints[k], self.determinant) = (constraint, pivot);
    }
}
