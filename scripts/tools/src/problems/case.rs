//! A case, as the commands see it for every problem.

use super::explanation::{explanation, Explained};
use super::game::{spaced, Input};
use super::shrink::{Fails, Step};
use std::rc::Rc;

/// The part of an input that gets one line of output.
pub trait Case: Input {
    /// What `scripts/explain` prints for each of its positions.
    fn explanation(&self) -> String;

    /// What `scripts/explain` takes for a case of one position.
    fn arguments(&self) -> String {
        spaced(&self.rows().concat())
    }

    /// The reference solver's line, without its end.
    fn answer(&self) -> String;

    /// If its line answers several positions: a case of only the one in this column.
    fn part(&self, _column: usize) -> Option<AnyCase> {
        None
    }

    /// How a report names a case of one position.
    fn in_words(&self) -> String {
        format!("the input {}", self.arguments())
    }

    /// Offers `fails` ever smaller forms of this case, if it has parts to drop.
    fn shrink(&self, _fails: &mut Fails<AnyCase>) -> Step<()> {
        Ok(())
    }
}

/// In most problems, a case is one position.
impl<P: Explained> Case for P {
    fn explanation(&self) -> String {
        explanation(self)
    }

    fn answer(&self) -> String {
        P::ANSWERS[self.outcome() as usize].into()
    }
}

pub type AnyCase = Rc<dyn Case>;

impl PartialEq for dyn Case {
    fn eq(&self, other: &Self) -> bool {
        self.rows() == other.rows()
    }
}

pub fn any(case: impl Case + 'static) -> AnyCase {
    Rc::new(case)
}

/// The text of the right output for these cases.
pub fn output(cases: &[AnyCase]) -> String {
    cases.iter().map(|case| case.answer() + "\n").collect()
}
