/// Whoever waits for a long run. The listener owns the clock, so it decides how often to look.
pub trait Listener<Report> {
    fn hear(&mut self, done: f64, snapshot: Option<&dyn Fn() -> Report>);
}

/// How long work says where it has got to. Call it every millisecond or so of work, not for every event.
pub struct Progress<'a, Report>(Option<&'a mut dyn Listener<Report>>);

impl<'a, Report> Progress<'a, Report> {
    pub fn to(listener: &'a mut dyn Listener<Report>) -> Self {
        Self(Some(listener))
    }

    pub fn ignored() -> Self {
        Self(None)
    }

    /// `done` runs from 0 to 1.
    pub fn tell(&mut self, done: f64) {
        if let Some(listener) = &mut self.0 {
            listener.hear(done, None);
        }
    }

    /// Also offers the report so far, which is built only when the listener wants to show one.
    pub fn show(&mut self, done: f64, snapshot: impl Fn() -> Report) {
        if let Some(listener) = &mut self.0 {
            listener.hear(done, Some(&snapshot));
        }
    }
}
