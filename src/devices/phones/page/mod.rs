//! The page, joined into one document so that a phone needs a single request.

use std::time::Duration;

/// Each after those that it imports. They share one scope, so top-level names must differ.
const MODULES: [&str; 10] = [
    include_str!("sender.mjs"),
    include_str!("flick.mjs"),
    include_str!("stick.mjs"),
    include_str!("identity.mjs"),
    include_str!("link.mjs"),
    include_str!("name.mjs"),
    include_str!("awake.mjs"),
    include_str!("display.mjs"),
    include_str!("touches.mjs"),
    include_str!("main.mjs"),
];

/// For an address with the wrong token, which is most often that of an earlier run.
pub const STALE: &str = include_str!("stale.html");

pub fn document(budget: u32, pivot: Duration) -> String {
    let lines = MODULES.iter().flat_map(|module| module.lines()).filter(|line| !line.starts_with("import "));
    let script: Vec<_> = lines.map(|line| line.strip_prefix("export ").unwrap_or(line)).collect();
    include_str!("index.html")
        .replace("{budget}", &budget.to_string())
        .replace("{pivot}", &pivot.as_micros().div_ceil(1000).to_string())
        .replace("/* style.css */", include_str!("style.css"))
        .replace("/* main.mjs */", &script.join("\n"))
}
