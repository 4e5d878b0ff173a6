//! Shares a scout's time among its tasks. Each suits some games, so those that have found things lately get more.

use std::time::Duration;

/// A task that makes all the discoveries gets this many times the share of one that makes none.
const FAVOUR: f64 = 3.0;
/// Discoveries count for half until they are worth this much, as if they had all been made just now.
const NOVELTY_OF_SUCCESS: f64 = 2.0;

pub struct Rota<Task> {
    accounts: Vec<Account<Task>>,
    seconds: f64,
}

struct Account<Task> {
    task: Task,
    /// The seconds of each turn, divided by its share at the time.
    spent: f64,
    /// For what it has found. A later find counts for more.
    credit: f64,
}

/// How one went.
pub struct Turn {
    pub time: Duration,
    /// That the task asks for, beside the others.
    pub share: f64,
    pub novelty: f64,
}

impl<Task: Copy + PartialEq> Rota<Task> {
    pub fn new(tasks: impl IntoIterator<Item = Task>) -> Self {
        Self {
            accounts: tasks.into_iter().map(|task| Account { task, spent: 0.0, credit: 0.0 }).collect(),
            seconds: 0.0,
        }
    }

    pub fn next(&self) -> Task {
        self.accounts.iter().min_by(|one, other| one.spent.total_cmp(&other.spent)).expect("there is a task").task
    }

    pub fn note(&mut self, task: Task, turn: Turn) {
        // A coarse clock may not have moved.
        let seconds = turn.time.max(Duration::from_micros(1)).as_secs_f64();
        self.seconds += seconds;
        let all_credit: f64 = self.accounts.iter().map(|account| account.credit).sum();
        let account = self.accounts.iter_mut().find(|account| account.task == task).expect("it is on the rota");
        let success = account.credit / (all_credit + NOVELTY_OF_SUCCESS * self.seconds);
        account.spent += seconds / turn.share / (1.0 + (FAVOUR - 1.0) * success);
        account.credit += turn.novelty * self.seconds;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The seconds that the second task gets for each of the first's.
    fn ratio(turn_of: impl Fn(usize) -> Turn) -> f64 {
        let mut rota = Rota::new(0..2);
        let mut seconds = [0.0; 2];
        for _ in 0..10_000 {
            let task = rota.next();
            seconds[task] += turn_of(task).time.as_secs_f64();
            rota.note(task, turn_of(task));
        }
        (seconds[1] / seconds[0]).round()
    }

    #[test]
    fn time_goes_by_share_however_long_a_turn_takes() {
        let turn =
            |task: usize| Turn { time: Duration::from_millis([7, 1][task]), share: [1.0, 4.0][task], novelty: 0.0 };
        assert_eq!(ratio(turn), 4.0);
    }

    #[test]
    fn the_task_that_finds_things_is_favoured_but_starves_no_other() {
        let turn = |task: usize| Turn { time: Duration::from_millis(1), share: 1.0, novelty: [0.0, 1.0][task] };
        assert_eq!(ratio(turn), FAVOUR);
    }
}
