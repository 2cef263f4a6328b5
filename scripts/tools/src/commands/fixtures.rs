//! `make fixtures`: writes the generated fixtures, and the table of what each catches.

use super::{update::update, Status};
use crate::problems::{output, ALL};
use crate::{project, Result};

pub fn main() -> Result<Status> {
    let folder = project::root().join("fixtures");
    for problem in ALL {
        for fixture in (problem.fixtures)() {
            let file = |ending| folder.join(format!("{problem}/{}.{ending}", fixture.name));
            update(&file("out"), output(&fixture.cases))?;
            update(&file("in"), problem.input(&fixture.cases))?;
        }
    }
    update(&folder.join("README.md"), manual()?)?;
    Ok(Status::Passed)
}

/// `fixtures/README.md` as it should be: the same up to the table's rule, then the rows.
pub fn manual() -> Result<String> {
    const RULE: &str = "|---|---|\n";
    let old = project::read_text(&project::root().join("fixtures/README.md"))?;
    let (start, _) = old
        .split_once(RULE)
        .ok_or("fixtures/README.md has no table")?;
    let mut manual = format!("{start}{RULE}");
    for problem in ALL {
        for fixture in (problem.fixtures)() {
            manual += &format!(
                "| `{}/{}` | {} |\n",
                problem.name, fixture.name, fixture.catches
            );
        }
    }
    Ok(manual)
}
