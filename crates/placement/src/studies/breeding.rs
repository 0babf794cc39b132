//! One child of the genetic search, followed from the choice of its parents to its birth.

use allot_lab::words::{counted, number, percent};
use allot_lab::{Result, check};
use schemars::JsonSchema;
use serde::Serialize;

use super::evolution::{Chromosome, chromosome};
use crate::layout::Layout;
use crate::limits;
use crate::room::{Genes, Room};
use crate::search::genetic::{Event, Population};
use crate::search::{Member, Tell};
use crate::today::Renumbering;

#[derive(Debug, Serialize, JsonSchema)]
pub struct Breeding {
    /// Counted from 0 within its generation.
    pub child: usize,
    pub stages: Vec<Stage>,
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct Stage {
    pub title: &'static str,
    pub text: String,
    pub strands: Vec<Strand>,
    /// The configuration of the strand in focus.
    pub layout: Layout,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Strand {
    pub label: String,
    pub chromosome: Chromosome,
    pub fitness: Option<f64>,
    /// The genes to draw attention to, counted along the whole chromosome.
    pub marked: Vec<usize>,
    pub in_focus: bool,
}

pub fn of(room: &Room, generation: usize, child: Option<usize>, tell: Tell) -> Result<Breeding> {
    let (settings, seed) = (room.scenario.genetic, room.scenario.seed);
    check::between("generation", "The generation", generation as f64, 1.0..=settings.generations as f64)?;
    let (telling, best) = rehearse(room, generation, &mut |done| tell(done / 2.0));
    let child = limits::index("child", "child", child.or(telling).unwrap_or(0), settings.children())?;
    let renumbering = Renumbering::towards_today(room, &best.genes);
    let mut population = Population::new(room, seed);
    for bred in 1..generation {
        population.advance(&mut |_, _| ());
        tell(0.5 + bred as f64 / generation as f64 / 2.0);
    }
    let mut witness = Witness {
        room,
        renumbering,
        entrants: Vec::new(),
        parents: Vec::new(),
        child: Vec::new(),
        stages: Vec::new(),
    };
    population.advance(&mut |born, event| {
        if born == child {
            witness.see(event);
        }
    });
    Ok(Breeding { child, stages: witness.stages })
}

/// Runs the whole search, for the first child of `generation` that shows every stage and for the final best.
fn rehearse(room: &Room, generation: usize, tell: Tell) -> (Option<usize>, Member) {
    let generations = room.scenario.genetic.generations;
    let (mut population, mut telling, mut is_crossed) =
        (Population::new(room, room.scenario.seed), None, false);
    for bred in 1..=generations {
        population.advance(&mut |child, event| match event {
            Event::Crossed { cut, .. } => is_crossed = cut.is_some(),
            Event::Mutated { mutation: Some(_), .. } if is_crossed && bred == generation => {
                telling = telling.or(Some(child))
            }
            _ => {}
        });
        tell(bred as f64 / generations as f64);
    }
    (telling, population.best)
}

struct Witness<'a> {
    room: &'a Room<'a>,
    renumbering: Renumbering,
    entrants: Vec<Member>,
    parents: Vec<Member>,
    /// As it stood after the last stage.
    child: Genes,
    stages: Vec<Stage>,
}

impl Witness<'_> {
    fn see(&mut self, event: Event) {
        let settings = self.room.scenario.genetic;
        match event {
            Event::Entered(member) => self.entrants.push(member.clone()),
            Event::Selected(winner) => self.selection(winner),
            Event::Crossed { cut, genes } => self.crossover(cut, genes),
            Event::Mutated { mutation, genes } => {
                let text = match mutation {
                    None => format!(
                        "A child mutates with a chance of {}. This one does not.",
                        percent(settings.mutation)
                    ),
                    Some(mutation) if genes == self.child => format!(
                        "The draw says that {}, but this time that changes nothing.",
                        mutation.describe()
                    ),
                    Some(mutation) => format!("By chance, {}.", mutation.describe()),
                };
                self.change("Mutation", text, genes);
            }
            Event::Repaired(Some(genes)) if genes == self.child => {}
            Event::Repaired(Some(genes)) => {
                self.change("Repair", "A host would run out of memory, so the processes that do not fit move to hosts with room.".into(), genes);
            }
            Event::Repaired(None) => {
                let text = "A host would run out of memory and no other has room, so a copy of the first parent takes the child’s place.";
                self.change("Repair", text.into(), &self.parents[0].genes.clone());
            }
            Event::Born(child) => self.birth(child),
        }
    }

    fn selection(&mut self, winner: &Member) {
        let entrants = std::mem::take(&mut self.entrants);
        let won = entrants.iter().position(|entrant| entrant.genes == winner.genes);
        let strands = entrants.iter().enumerate().map(|(place, entrant)| {
            let in_focus = Some(place) == won;
            Strand { in_focus, ..self.member(if in_focus { "Winner" } else { "Rival" }, entrant) }
        });
        let text = format!(
            "A tournament of {}, drawn at random. The fittest, at {}, becomes the {} parent.",
            counted(entrants.len(), "member", "members"),
            number(winner.score.fitness),
            if self.parents.is_empty() { "first" } else { "second" }
        );
        self.show("Selection", text, strands.collect(), &winner.genes);
        self.parents.push(winner.clone());
    }

    fn crossover(&mut self, cut: Option<usize>, genes: &[usize]) {
        let text = match cut {
            Some(cut) => format!(
                "The cut falls after gene {cut}. The child takes the marked genes: its start from the first parent, and its end from the second."
            ),
            None => format!(
                "Parents are crossed with a chance of {}. These are not, so the child copies the first.",
                percent(self.room.scenario.genetic.crossover)
            ),
        };
        let cut = cut.unwrap_or(genes.len());
        let strands = vec![
            Strand { marked: (0..cut).collect(), ..self.member("Parent 1", &self.parents[0]) },
            Strand { marked: (cut..genes.len()).collect(), ..self.member("Parent 2", &self.parents[1]) },
            Strand { in_focus: true, ..self.strand("Child", genes) },
        ];
        self.show("Crossover", text, strands, genes);
        self.child = genes.to_vec();
    }

    fn change(&mut self, title: &'static str, text: String, genes: &[usize]) {
        let marked: Vec<usize> = (0..genes.len()).filter(|&gene| genes[gene] != self.child[gene]).collect();
        let before = Strand { marked: marked.clone(), ..self.strand("Before", &self.child) };
        self.show(
            title,
            text,
            vec![before, Strand { marked, in_focus: true, ..self.strand("After", genes) }],
            genes,
        );
        self.child = genes.to_vec();
    }

    fn birth(&mut self, child: &Member) {
        let beaten = self.parents.iter().filter(|parent| child.score.fitness > parent.score.fitness).count();
        let text = format!(
            "Each job’s genes are put in order, and the child scores {}, which beats {}. It joins the next generation either way.",
            number(child.score.fitness),
            ["neither parent", "one parent", "both parents"][beaten]
        );
        let strands = vec![
            self.member("Parent 1", &self.parents[0]),
            self.member("Parent 2", &self.parents[1]),
            Strand { in_focus: true, ..self.member("Child", child) },
        ];
        self.show("Evaluation", text, strands, &child.genes);
    }

    fn strand(&self, label: &str, genes: &[usize]) -> Strand {
        let chromosome = chromosome(self.room, &self.renumbering.apply(genes));
        Strand { label: label.into(), chromosome, fitness: None, marked: Vec::new(), in_focus: false }
    }

    fn member(&self, label: &str, member: &Member) -> Strand {
        Strand { fitness: Some(member.score.fitness), ..self.strand(label, &member.genes) }
    }

    fn show(&mut self, title: &'static str, text: String, strands: Vec<Strand>, focus: &[usize]) {
        let layout = Layout::new(self.room, self.room.decode(&self.renumbering.apply(focus)));
        self.stages.push(Stage { title, text, strands, layout });
    }
}
