//! The reason for an outcome, and the words for a move.

use super::*;

impl Explained for Date {
    fn reason(&self) -> Vec<String> {
        let [year, month, day] = self.parts();
        if self.parts() == GOAL {
            let over = "This is the goal. The player who moved here has won.";
            let open =
                "The statement does not say what to print for it. Public solutions print NO.";
            return vec![format!("{over} {}", so(false)), open.into()];
        }
        let (sum, exception) = (month + day, matches!((month, day), (9 | 11, 30)));
        let here = match sum % 2 {
            0 => "even",
            _ if exception => "odd, but this date is an exception",
            _ => "odd, and this date is no exception",
        };
        let mut lines =
            vec![
            "Call a date odd if month + day is odd. The goal, 11 + 4, is odd. A move changes odd \
             to even or even to odd, except a move by a day out of a month of 28 or 30 days. So \
             from an odd date it leads to an even one, with two exceptions. From an even date \
             some move leads to an odd one: at the end of a month, it may be the move by a month. \
             So the player who leaves an odd date can do so every time, and reaches the goal."
                .into(),
            "The two exceptions are September 30 and November 30. They are odd, but the next day \
             is odd too, so they are won. From the 29th, the winner avoids them by moving a month."
                .into(),
            format!("Here {month} + {day} = {sum} is {here}. {}", so(sum % 2 == 0 || exception)),
        ];
        if [year, month + 1, day] > GOAL {
            lines.push("A move by a month would pass the goal, and lose at once.".into());
        } else if self.moves().count() == 1 {
            lines.push(format!(
                "The next month has no day {day}, so there is only one move."
            ));
        }
        lines
    }

    fn words(&self, to: &Date) -> String {
        let by_a_day = to.parts() == tomorrow(self.parts());
        format!("go to the next {}", if by_a_day { "day" } else { "month" })
    }
}
