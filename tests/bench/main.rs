//! The real binary in a pseudo-terminal, measured.
//!
//! `cargo bench --bench terminal [-- NAME... [--peer PATH]]`, where a name is one of `latency`, `pad`,
//! `ticks`, `load`, `scroll`, `still`, `memory`, `launch`, `editor`, `guests` and `lanes`. The peer is tetro-tui, from PATH unless given.
//! `TERMKREEP` names another binary to measure, such as an earlier release.

#[cfg(target_os = "linux")]
mod editor;
#[cfg(target_os = "linux")]
mod guests;
#[cfg(target_os = "linux")]
mod measures;
#[cfg(target_os = "linux")]
mod pad;
#[cfg(target_os = "linux")]
mod program;

#[cfg(target_os = "linux")]
fn main() {
    let mut arguments = std::env::args().skip(1).filter(|argument| argument != "--bench");
    let (mut names, mut peer) = (Vec::new(), None);
    while let Some(argument) = arguments.next() {
        match argument.as_str() {
            "--peer" => peer = Some(arguments.next().expect("--peer takes the path of tetro-tui").into()),
            _ => names.push(argument),
        }
    }
    let peer = peer.or_else(|| program::on_path("tetro-tui"));
    let all: [(&str, &dyn Fn()); 11] = [
        ("latency", &|| measures::latency(peer.as_deref())),
        ("pad", &pad::latency),
        ("ticks", &measures::ticks),
        ("load", &measures::load),
        ("scroll", &measures::scroll),
        ("still", &measures::still),
        ("memory", &measures::memory),
        ("launch", &measures::launch),
        ("editor", &editor::painting),
        ("guests", &|| guests::measure(peer.as_deref())),
        ("lanes", &guests::lanes),
    ];
    if let Some(unknown) = names.iter().find(|name| all.iter().all(|(known, _)| known != name)) {
        eprintln!("no benchmark is called {unknown}; choose from {}", all.map(|(name, _)| name).join(", "));
        std::process::exit(2);
    }
    for (name, measure) in all {
        if names.is_empty() || names.iter().any(|wanted| wanted == name) {
            println!("{name}");
            measure();
        }
    }
}

#[cfg(not(target_os = "linux"))]
fn main() {
    eprintln!("this benchmark reads /proc, so it runs only on Linux");
}
