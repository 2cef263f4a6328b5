//! The reason for an outcome, and the words for a move.

use super::*;

impl Explained for Pair {
    fn reason(&self) -> Vec<String> {
        let (low, high) = self.sorted();
        if low == 0 {
            return vec![format!(
                "There is a 0. The player who made it has won. {}",
                so(false)
            )];
        } else if high % low == 0 {
            return vec![format!(
                "{high} is a multiple of {low}: one move makes a 0. {}",
                so(true)
            )];
        }
        let above = u128::from(high) > times_phi(low);
        let thousandths = 1000 * u128::from(high) / u128::from(low);
        let (side, bound) = (
            if above { "above" } else { "below" },
            times_phi_in_decimals(low),
        );
        vec![
            "Let r = larger / smaller, and let phi be the golden ratio 1.618..., so 1 \
             / (phi - 1) = phi. If r is between 1 and phi, there is only one move. It \
             makes no 0, and leaves the ratio 1 / (r - 1), which is above phi."
                .into(),
            "If r is above phi, you can lower it in steps of 1. Some step makes a 0, \
             or lands between 1 / phi and phi, because those are 1 apart. Then larger / \
             smaller is below phi. So the player who faces a ratio above phi faces one \
             every time, and makes the 0."
                .into(),
            format!(
                "Here r = {high} / {low} is about {}.{:03}. That is {side} phi, because \
                 {high} is {side} {low} * phi = {bound} {}",
                thousandths / 1000,
                thousandths % 1000,
                so(above)
            ),
        ]
    }

    fn words(&self, to: &Pair) -> String {
        let ((low, high), [a, b]) = (self.sorted(), self.0);
        let taken = (a - to.0[0]).max(b - to.0[1]);
        format!("subtract {} * {low} from {high}", taken / low)
    }

    fn candidates(&self) -> Vec<Pair> {
        self.moves().take(2).collect()
    }
}
