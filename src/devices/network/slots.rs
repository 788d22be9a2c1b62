//! The limit on open connections.
//!
//! Refusing the newcomer would let idle sockets lock a player out. So the newcomer always gets in,
//! and a connection that is not a player's makes way. Players never fill every slot.

use std::collections::BTreeMap;
use std::net::IpAddr;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Weak};

use tokio::sync::Notify;

pub const MOST_CONNECTIONS: usize = 32;

/// One connection's place, which is free again when this is dropped.
pub struct Slot {
    pub peer: IpAddr,
    is_player: AtomicBool,
    eviction: Notify,
}

impl Slot {
    /// Sets whether the connection is a player's, which is never evicted.
    pub fn protect(&self, is_player: bool) {
        self.is_player.store(is_player, Ordering::Relaxed);
    }

    pub fn is_protected(&self) -> bool {
        self.is_player.load(Ordering::Relaxed)
    }

    pub async fn evicted(&self) {
        self.eviction.notified().await;
    }
}

/// Oldest first.
#[derive(Default)]
pub struct Slots(Vec<Weak<Slot>>);

impl Slots {
    pub fn admit(&mut self, peer: IpAddr) -> Arc<Slot> {
        self.0.retain(|slot| slot.strong_count() > 0);
        if self.0.len() >= MOST_CONNECTIONS {
            self.evict();
        }
        let slot = Arc::new(Slot { peer, is_player: AtomicBool::new(false), eviction: Notify::new() });
        self.0.push(Arc::downgrade(&slot));
        slot
    }

    /// Evicts the oldest unprotected connection of the host that has most, so a flood displaces only itself.
    fn evict(&mut self) {
        let open = self.0.iter().enumerate().filter_map(|(index, slot)| Some((index, slot.upgrade()?)));
        let mut strangers = BTreeMap::<_, Vec<_>>::new();
        for (index, slot) in open.filter(|(_, slot)| !slot.is_protected()) {
            strangers.entry(slot.peer).or_default().push((index, slot));
        }
        if let Some((index, slot)) = strangers.values().max_by_key(|slots| slots.len()).map(|slots| &slots[0])
        {
            slot.eviction.notify_one();
            self.0.remove(*index);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flood_displaces_neither_a_phone_nor_another_hosts_handshake() {
        let mut slots = Slots::default();
        let [flooder, guest] = [[127, 0, 0, 2], [127, 0, 0, 3]].map(IpAddr::from);
        let phone = slots.admit(flooder);
        phone.protect(true);
        let handshake = slots.admit(guest);
        let flood: Vec<_> = (0..100).map(|_| slots.admit(flooder)).collect();

        let is_open = |slot: &Arc<Slot>| slots.0.iter().any(|open| open.ptr_eq(&Arc::downgrade(slot)));
        assert!(is_open(&phone) && is_open(&handshake));
        assert_eq!(flood.iter().position(is_open), Some(70));
        assert_eq!(slots.0.len(), MOST_CONNECTIONS);
    }
}
