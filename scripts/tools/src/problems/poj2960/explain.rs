//! The reason for an outcome, and the words for a move.

use super::*;

/// Up to this many heaps, each gets a line on where its value comes from.
const FEW_HEAPS: usize = 6;

/// Explains these heaps, or with none lists the values of small heaps.
pub fn with_moves(moves: &[u64], heaps: &[u64]) -> Result<String> {
    let counts = [moves.len() as u64, heaps.len() as u64];
    let case = PROBLEM.case(&[&counts[..1], moves, &[1], &counts[1..], heaps].concat())?;
    if !heaps.is_empty() {
        return Ok(case.explanation());
    }
    let rules = Rules::new(moves, 99);
    let mut table = format!("Grundy values for the moves {}\n", spaced(&rules.moves));
    for first in (0..100).step_by(20) {
        let row = |cell: &dyn Fn(usize) -> usize| {
            Vec::from_iter((first..first + 20).map(|heap| format!("{:3}", cell(heap)))).concat()
        };
        table += &format!(
            "\nheap  {}\nvalue {}\n",
            row(&|heap| heap),
            row(&|heap| rules.values[heap])
        );
    }
    Ok(table + "\nA position is lost exactly when the XOR of its heaps' values is 0.\n")
}

impl Explained for Heaps<'_> {
    fn reason(&self) -> Vec<String> {
        let value = |heap: u64| self.rules.values[heap as usize] as u64;
        let mut lines = vec![
            "A heap's Grundy value is the least of the values 0, 1, 2 and so on that \
             none of its moves reaches. So a move always changes the value, and can \
             make it any smaller one."
                .into(),
        ];
        if self.sizes.len() <= FEW_HEAPS {
            for &heap in &self.sizes {
                let reached =
                    std::collections::BTreeSet::from_iter(self.rules.after(heap).map(value));
                let why = if reached.is_empty() {
                    "it has no move".into()
                } else {
                    format!("its moves reach the values {reached:?}")
                };
                lines.push(format!(
                    "A heap of {heap} has the value {}: {why}.",
                    value(heap)
                ));
            }
        } else {
            let each = Vec::from_iter(
                self.sizes
                    .iter()
                    .map(|&heap| format!("g({heap})={}", value(heap))),
            );
            lines.push(format!("The heaps have the values {}.", each.join(", ")));
        }
        let values = Vec::from_iter(self.sizes.iter().map(|&heap| value(heap)));
        lines.push(
            "If the XOR of all values is 0, every move changes it. If it is not 0, \
             lowering one value can make it 0. The XOR is 0 when no move is left, so \
             the player who always leaves 0 wins."
                .into(),
        );
        let sum = if values.len() > 1 {
            spaced(&values).replace(' ', " ^ ") + " = "
        } else {
            String::new()
        };
        lines.push(format!(
            "Here the XOR is {sum}{}. {}",
            self.xor(),
            so(self.xor() != 0)
        ));
        lines
    }

    fn words(&self, to: &Self) -> String {
        let changes = self
            .sizes
            .iter()
            .zip(&to.sizes)
            .filter(|(before, after)| before != after);
        Vec::from_iter(
            changes.map(|(before, after)| {
                format!("take {} from the heap of {before}", before - after)
            }),
        )
        .concat()
    }

    fn candidates(&self) -> Vec<Self> {
        self.moves().filter(|to| to.xor() == 0).take(1).collect()
    }
}
