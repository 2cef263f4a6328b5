//! POJ 2960, S-Nim: its format and bounds.

mod cases;
mod explain;
mod game;
#[cfg(test)]
mod mistakes;
mod shrink;

use super::prelude::*;
use game::*;

const HEAPS: Bounds = 0..=10_000;

/// One set of moves, and the positions that are asked about it.
#[derive(Clone, Debug, PartialEq)]
struct Questions {
    moves: Vec<u64>,
    positions: Vec<Vec<u64>>,
}

pub static PROBLEM: Problem = Problem {
    name: "poj2960",
    judge: Judge {
        mirrors: &["hdu1536"],
        seconds: 1,
        kilobytes: 32_768,
        site: "HDU",
    },
    framing: Framing::EndedBy(&[0]),
    read,
    generate: |scale, rng| any(cases::generate(scale, rng)),
    file_sizes: |scale| match scale {
        Scale::Tiny => [1, 5, 20, 50],
        _ => [1, 2, 3, 4],
    },
    leak: Some(cases::leak),
    ladders: cases::ladders,
    with_moves: Some(explain::with_moves),
    fixtures: cases::fixtures,
    workloads: cases::workloads,
    picture: cases::picture,
};

fn read(numbers: &mut Numbers) -> Result<AnyCase> {
    let moves = (0..numbers.take("a count of moves", 1..=255)?)
        .map(|_| numbers.take("a move", 1..=u64::MAX));
    let moves = moves.collect::<Result<_>>()?;
    let mut positions = Vec::new();
    for _ in 0..numbers.take("a count of positions", 0..=u64::MAX)? {
        let heaps = 0..numbers.take("a count of heaps", 0..=u64::MAX)?;
        positions.push(
            heaps
                .map(|_| numbers.take("a heap", 0..=1_000_000))
                .collect::<Result<_>>()?,
        );
    }
    Ok(any(Questions { moves, positions }))
}

/// Whether the judge could give these moves, or these heaps.
fn fits(row: &[u64]) -> bool {
    (1..=100).contains(&row.len()) && row.iter().all(|n| HEAPS.contains(n))
}

impl Questions {
    fn rules(&self) -> Rules {
        let largest = self.positions.iter().flatten().max();
        Rules::new(&self.moves, largest.copied().unwrap_or(0))
    }
}

impl Input for Questions {
    fn rows(&self) -> Vec<Vec<u64>> {
        let counted = |row: &Vec<u64>| [&[row.len() as u64], &row[..]].concat();
        let first = [counted(&self.moves), vec![self.positions.len() as u64]];
        first
            .into_iter()
            .chain(self.positions.iter().map(counted))
            .collect()
    }

    fn in_bounds(&self) -> bool {
        let positions = &self.positions;
        fits(&self.moves)
            && (1..=100).contains(&positions.len())
            && positions.iter().all(|p| fits(p))
    }

    fn size(&self) -> u64 {
        let numbers = self.positions.iter().flatten().chain(&self.moves);
        numbers.copied().max().unwrap_or(0)
    }
}

impl Case for Questions {
    fn answer(&self) -> String {
        let rules = self.rules();
        let letter = |heaps: &Vec<u64>| rules.on(heaps).answer();
        self.positions.iter().map(letter).collect()
    }

    fn explanation(&self) -> String {
        let rules = self.rules();
        self.positions
            .iter()
            .map(|heaps| rules.on(heaps).explanation())
            .collect()
    }

    fn arguments(&self) -> String {
        format!(
            "--moves {} {}",
            spaced(&self.moves).replace(' ', ","),
            spaced(&self.positions.concat())
        )
    }

    fn part(&self, column: usize) -> Option<AnyCase> {
        // A letter too many lies past the last position.
        let position = self.positions.get(column).or(self.positions.last())?;
        let positions = vec![position.clone()];
        Some(any(Questions {
            moves: self.moves.clone(),
            positions,
        }))
    }

    fn in_words(&self) -> String {
        format!(
            "the moves {} and the heaps {}",
            spaced(&self.moves),
            spaced(&self.positions.concat())
        )
    }

    fn shrink(&self, fails: &mut Fails<AnyCase>) -> Step<()> {
        shrink::shrink(self.clone(), &mut |case| fails(&any(case.clone())))
    }
}
