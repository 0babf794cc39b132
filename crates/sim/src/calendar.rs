use std::cmp::Ordering;
use std::collections::BinaryHeap;

/// Future events, earliest first. Simultaneous events come in the order they were scheduled.
#[derive(Clone, Debug)]
pub struct Calendar<Event> {
    entries: BinaryHeap<Entry<Event>>,
    scheduled: u64,
}

impl<Event> Default for Calendar<Event> {
    fn default() -> Self {
        Self { entries: BinaryHeap::new(), scheduled: 0 }
    }
}

impl<Event> Calendar<Event> {
    pub fn schedule(&mut self, time: f64, event: Event) {
        self.entries.push(Entry { time, turn: self.scheduled, event });
        self.scheduled += 1;
    }

    pub fn next_time(&self) -> Option<f64> {
        self.entries.peek().map(|entry| entry.time)
    }

    pub fn pop(&mut self) -> Option<(f64, Event)> {
        self.entries.pop().map(|entry| (entry.time, entry.event))
    }
}

#[derive(Clone, Debug)]
struct Entry<Event> {
    time: f64,
    turn: u64,
    event: Event,
}

impl<Event> Ord for Entry<Event> {
    fn cmp(&self, other: &Self) -> Ordering {
        other.time.total_cmp(&self.time).then(other.turn.cmp(&self.turn))
    }
}

impl<Event> PartialOrd for Entry<Event> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<Event> PartialEq for Entry<Event> {
    fn eq(&self, other: &Self) -> bool {
        self.turn == other.turn
    }
}

impl<Event> Eq for Entry<Event> {}
