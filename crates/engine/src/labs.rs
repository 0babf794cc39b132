//! The list of labs. A new lab adds one entry here and one feature in `Cargo.toml`.

use allot_lab::{Error, Result};

use crate::desk::Desk;

/// Hands each lab to a visitor. A list of `dyn` labs would link every lab's schema into the page.
pub(crate) trait Visitor {
    fn visit<L: allot_lab::Lab>(&mut self);
}

#[allow(unused_variables, reason = "a build may hold no lab")]
pub(crate) fn each(visitor: &mut impl Visitor) {
    #[cfg(feature = "game")]
    visitor.visit::<allot_games::GameLab>();
    #[cfg(feature = "tournament")]
    visitor.visit::<allot_tournament::TournamentLab>();
    #[cfg(feature = "coalitions")]
    visitor.visit::<allot_coalitions::CoalitionsLab>();
    #[cfg(feature = "auction")]
    visitor.visit::<allot_auctions::AuctionLab>();
    #[cfg(feature = "packing")]
    visitor.visit::<allot_packing::PackingLab>();
    #[cfg(feature = "managers")]
    visitor.visit::<allot_queueing::ManagersLab>();
    #[cfg(feature = "batch")]
    visitor.visit::<allot_batch::BatchLab>();
    #[cfg(feature = "placement")]
    visitor.visit::<allot_placement::PlacementLab>();
    #[cfg(feature = "cluster")]
    visitor.visit::<allot_cluster::ClusterLab>();
}

fn desks() -> Vec<Box<dyn Desk>> {
    let mut desks = Vec::new();
    each(&mut desks);
    desks
}

/// The labs in this build.
pub fn names() -> Vec<&'static str> {
    desks().iter().map(|desk| desk.name()).collect()
}

pub(crate) fn desk(lab: &str) -> Result<Box<dyn Desk>> {
    desks().into_iter().find(|desk| desk.name() == lab).ok_or_else(|| unknown(lab))
}

pub(crate) fn unknown(lab: &str) -> Error {
    Error::at("lab", format!("There is no lab “{lab}” here. Choose from {}.", names().join(", ")))
}
