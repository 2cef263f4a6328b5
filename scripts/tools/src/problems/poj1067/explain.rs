//! The reason for an outcome, and the words for a move.

use super::{game::partner, *};

impl Explained for Piles {
    fn reason(&self) -> Vec<String> {
        let [a, b] = self.0;
        let (low, gap) = (u128::from(a.min(b)), a.abs_diff(b));
        let lost = times_phi(gap);
        let product = if gap == 0 {
            "0.".into()
        } else {
            times_phi_in_decimals(gap)
        };
        let here = match low.cmp(&lost) {
            std::cmp::Ordering::Equal => "That is the pair we have.".into(),
            std::cmp::Ordering::Greater => format!(
                "Both our numbers are {} above it, so one move gets there.",
                low - lost
            ),
            std::cmp::Ordering::Less => format!(
                "That is out of reach. But the lost pair with a {low} is ({low}, {}), and \
                 lowering {} gets there.",
                partner(a.min(b)),
                a.max(b)
            ),
        };
        let mut lines = vec![
            "The lost pairs are (0, 0), (1, 2), (3, 5), (4, 7), (6, 10), and so on. \
             Their gaps are 0, 1, 2, 3, 4, and each pair starts at the least number not \
             yet used. That number is gap * phi rounded down, where phi is the golden \
             ratio 1.618... A move keeps one number or the gap, but no two lost pairs \
             share either. So no move joins two lost pairs, while from any other pair \
             one move reaches a lost one."
                .into(),
            format!(
                "Here the gap is {gap}, and {gap} * phi = {product} So the lost pair with \
                 this gap is ({lost}, {}). {here} {}",
                lost + u128::from(gap),
                so(low != lost)
            ),
        ];
        if self.may_break_a_double() {
            lines.push(
                "The product is so near a whole number that a double may round it wrongly. \
                 POJ is known to let that mistake pass, but only if no smaller pair fails for \
                 another reason, such as 1.618 for phi."
                    .into(),
            );
        }
        lines
    }

    fn words(&self, to: &Piles) -> String {
        match [self.0[0] - to.0[0], self.0[1] - to.0[1]] {
            [taken, 0] => format!("take {taken} from the first pile"),
            [0, taken] => format!("take {taken} from the second pile"),
            [taken, _] => format!("take {taken} from both piles"),
        }
    }

    /// A move to a lost pair keeps the gap, or else the smaller pile.
    fn candidates(&self) -> Vec<Piles> {
        let [a, b] = self.0;
        let excess = u128::from(a.min(b)).checked_sub(times_phi(a.abs_diff(b)));
        let to = match excess {
            Some(excess) => [a - excess as u64, b - excess as u64],
            None if a < b => [a, partner(a) as u64],
            None => [partner(b) as u64, b],
        };
        Vec::from_iter((to != self.0).then_some(Piles(to)))
    }
}
