//! A depth-first search by running again: each attempt asks for its choices, and gets the next combination.

/// The choices of one attempt.
#[derive(Default)]
pub(super) struct Guesses {
    /// For each choice, which option is taken and how many there are.
    choices: Vec<(usize, usize)>,
    made: usize,
}

impl Guesses {
    /// One of the options, if there is any.
    pub fn choose<T: Copy>(&mut self, options: &[T]) -> Option<T> {
        if self.made == self.choices.len() {
            self.choices.push((0, options.len()));
        }
        self.made += 1;
        options.get(self.choices[self.made - 1].0).copied()
    }

    /// Whether this attempt had to guess.
    pub fn any(&self) -> bool {
        self.made > 0
    }

    /// Moves on to the next combination, if there is one.
    pub fn advance(&mut self) -> bool {
        self.made = 0;
        while let Some((taken, options)) = self.choices.pop() {
            if taken + 1 < options {
                self.choices.push((taken + 1, options));
                return true;
            }
        }
        false
    }
}
