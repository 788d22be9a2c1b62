//! A long practice hall, and the ways that marines walk in it.

use serde_json::Value;

use super::Home;

impl Home {
    /// Writes `hall.toml`, with three spawns at its left end.
    pub fn write_hall(&self) {
        let row = |first: char| format!("#{first}{}#\n", ".".repeat(125));
        let wall = "#".repeat(128);
        let floor: String = "...1...2...3".chars().map(row).collect();
        self.write("hall.toml", format!("map = '''\n{wall}\n{floor}{wall}\n'''\n"));
    }

    /// Waits until the steps of `seat` in the file `log`, a letter each, satisfy `condition`.
    #[track_caller]
    pub fn wait_for_route(&self, seat: u64, condition: impl Fn(&str) -> bool) -> String {
        route(&self.wait_for_log("log", |log| condition(&route(log, seat))), seat)
    }
}

pub fn route(log: &[Value], seat: u64) -> String {
    let steps = log.iter().filter(|event| event["event"] == "step" && event["seat"] == seat);
    let letter = |step: &Value| {
        let along = |axis: usize| step["to"][axis].as_i64().unwrap() - step["from"][axis].as_i64().unwrap();
        match (along(0), along(1)) {
            (1, 0) => 'R',
            (-1, 0) => 'L',
            (0, -1) => 'U',
            (0, 1) => 'D',
            _ => panic!("{step} is not one tile"),
        }
    };
    steps.map(letter).collect()
}
