//! The reason for an outcome, and the words for a move.

use super::*;

impl Explained for Goal {
    fn reason(&self) -> Vec<String> {
        let goal = self.needed();
        if goal == 1 {
            let start = "The first player must move even when the goal is 1, and any move wins.";
            let reached = "But if a move brought you here, the player who made it has won.";
            return vec![format!("{start} {}", so(true)), reached.into()];
        } else if goal <= 9 {
            return vec![format!("One multiplication reaches {goal}. {}", so(true))];
        }
        let mut ends: Vec<u128> = vec![1, 9];
        while ends[ends.len() - 1] < goal.into() {
            ends.push(ends[ends.len() - 1] * [2, 9][ends.len() % 2]);
        }
        let (last, won) = (ends.len() - 1, ends.len() % 2 == 0);
        let band = |at: usize| format!("{} to {}", ends[at - 1] + 1, ends[at]);
        let here = if won {
            format!(
                "Some factor brings it into the lost band {}.",
                band(last - 1)
            )
        } else {
            let (least, most) = (goal.div_ceil(9), goal.div_ceil(2));
            format!(
                "Every move leaves {least} to {most}, inside the won band {}.",
                band(last - 1)
            )
        };
        vec![
            "Multiplying by f leaves the same game with the goal n / f, rounded up. Goals 2 to 9 \
             are won in one move. Goals 10 to 18 are lost, because even f = 2 leaves 9 or less. \
             Goals 19 to 162 are won, because some f up to 9 leaves 10 to 18. This goes on: a \
             lost band ends at 2 times the end before it, and a won band at 9 times."
                .into(),
            format!(
                "Here {goal} is in the band {}. {here} {}",
                band(last),
                so(won)
            ),
        ]
    }

    fn words(&self, to: &Goal) -> String {
        // Several factors may leave the same goal. Once it is reached, the least will do.
        let factors = FACTORS
            .into_iter()
            .filter(|&factor| self.after(factor) == *to);
        let factors = Vec::from_iter(factors.take(if *to == Goal::Reached { 1 } else { 8 }));
        format!("multiply by {}", spaced(&factors).replace(' ', " or "))
    }
}
