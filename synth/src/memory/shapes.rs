//! Which accesses of a group one instruction can stand for.

use super::Kind;
use crate::code::access::Access;
use ldsmith_gcn::Target;
use ldsmith_gcn::memory::Family;
use std::ops::Range;

const SIZES: [u32; 8] = [1, 2, 4, 8, 12, 16, 32, 64];

/// An access and its step.
#[derive(Clone)]
pub struct Member {
    pub step: usize,
    pub access: Access,
    /// What the compiler's instruction needs.
    pub alignment: i64,
}

/// One access in place of several.
#[derive(Clone)]
pub struct Change {
    /// In the order of the code.
    pub members: Vec<Member>,
    /// Its offsets count from the members' base. Its data is still to be gathered.
    pub merged: Access,
    /// What is first added to the base.
    pub rebase: i64,
}

/// The offset of each byte of the access's data.
pub fn bytes(access: &Access) -> impl Iterator<Item = i64> + '_ {
    access.offsets.iter().flat_map(|&start| start..start + i64::from(access.size))
}

impl Member {
    pub fn new(step: usize, mut access: Access) -> Member {
        let alignment = super::alignment(&access);
        if matches!(access.offsets[..], [low, high] if high - low == i64::from(access.size)) {
            access.size *= 2;
            access.offsets.pop();
        }
        Member { step, access, alignment }
    }

    pub fn overlaps(&self, other: &Member) -> bool {
        bytes(&self.access).any(|byte| bytes(&other.access).any(|its| its == byte))
    }

    fn span(&self) -> Range<i64> {
        self.access.offsets[0]..self.access.offsets[0] + i64::from(self.access.size)
    }
}

impl Change {
    fn new(members: &[&Member], size: u32, offsets: Vec<i64>, rebase: i64) -> Change {
        let mut members: Vec<_> = members.iter().copied().cloned().collect();
        members.sort_by_key(|member| member.step);
        let template = members[0].access.clone();
        let signed = template.signed && template.size == size;
        let merged = Access { size, offsets, signed, half: None, data: Vec::new(), ..template };
        Change { members, merged, rebase }
    }

    pub fn steps(&self) -> Vec<usize> {
        self.members.iter().map(|member| member.step).collect()
    }
}

/// The single accesses that cover the members, which are sorted by offset, the best first.
fn covers(members: &[&Member], most_bytes: u32, target: &Target) -> Vec<Change> {
    let base = &members[0].access.base;
    let (start, mut end, mut has_gap) = (members[0].span().start, members[0].span().end, false);
    for member in members {
        has_gap |= member.span().start > end;
        end = end.max(member.span().end);
    }
    // Before gfx9 a lane's private dwords are not next to each other.
    let most_bytes =
        if base.family == Family::Buffer && target.checks_scratch_buffer() && base.may_be_private()
        {
            most_bytes.min(4)
        } else {
            most_bytes
        };
    let mut found = Vec::new();
    for size in SIZES.into_iter().filter(|&size| size <= most_bytes) {
        let spare = i64::from(size) - (end - start);
        if spare < 0 {
            continue;
        } else if base.is_scalar() && size >= 4 {
            // The bytes before the arguments that are read are arguments too, unlike those after.
            let starts = ((start - spare).max(0)..=start).filter(|start| start % 4 == 0);
            let starts: Vec<_> = starts.take(4).collect();
            found.extend(starts.iter().map(|&start| Change::new(members, size, vec![start], 0)));
        } else if spare == 0 && !has_gap {
            let is_half = |member: &&Member| 2 * member.access.size == size;
            let is_pair = members.len() == 2 && members.iter().all(is_half);
            if base.family == Family::Local && is_pair && matches!(size, 8 | 16) {
                // A pair needs only the alignment of its halves.
                let halves = vec![start, start + i64::from(size / 2)];
                found.push(Change::new(members, size / 2, halves, 0));
            }
            found.push(Change::new(members, size, vec![start], 0));
        }
    }
    found
}

/// Pairs the members into read2 and write2, from the group's base or from moved ones.
fn pairs(mut left: Vec<&Member>, may_rebase: bool, fits: &dyn Fn(&Change) -> bool) -> Vec<Change> {
    let (mut found, mut rebase) = (Vec::new(), 0);
    left.retain(|member| member.access.base.family == Family::Local);
    while !left.is_empty() {
        let first = left.remove(0);
        let (size, start) = (first.access.size, first.span().start);
        let rebases = if may_rebase { vec![rebase, start] } else { vec![0] };
        let paired = rebases.into_iter().find_map(|rebase| {
            let others = left.iter().enumerate();
            let alike =
                others.filter(|(_, other)| other.access.size == size && !other.overlaps(first));
            let change = |other: &Member| {
                Change::new(&[first, other], size, vec![start, other.span().start], rebase)
            };
            alike.map(|(index, other)| (index, change(other))).find(|(_, change)| fits(change))
        });
        if let Some((index, change)) = paired {
            left.remove(index);
            rebase = change.rebase;
            found.push(change);
        }
    }
    found
}

/// Changes of a kind to one group that have no member in common.
pub fn changes(
    group: &[Member],
    kind: Kind,
    most_bytes: u32,
    target: &Target,
    fits: &dyn Fn(&Change) -> bool,
) -> Vec<Change> {
    let Access { base, is_store, .. } = &group[0].access;
    let mut members: Vec<_> = group.iter().filter(|each| each.access.offsets.len() == 1).collect();
    members.sort_by_key(|member| member.span().start);
    let own_kind = match (base.is_scalar(), is_store) {
        (true, _) => Kind::ScalarLoads,
        (_, false) => Kind::Loads,
        (_, true) => Kind::Stores,
    };
    if kind == Kind::RebasedPairs {
        return pairs(members, true, fits);
    } else if kind == Kind::HalfLoads && own_kind == Kind::Loads {
        let halves = members.iter().filter(|member| member.access.half.is_some());
        let whole =
            |&each: &&Member| Change::new(&[each], each.access.size, vec![each.span().start], 0);
        return halves.map(whole).collect();
    } else if kind != own_kind {
        return Vec::new();
    }
    let (mut found, mut single, mut rest) = (Vec::new(), Vec::new(), &members[..]);
    while let Some(&first) = rest.first() {
        let is_near =
            |other: &&&Member| other.span().start - first.span().start < most_bytes.into();
        let longest = (2..=rest.iter().take_while(is_near).count())
            .rev()
            .find_map(|count| covers(&rest[..count], most_bytes, target).into_iter().find(fits));
        rest = &rest[longest.as_ref().map_or(1, |change| change.members.len())..];
        match longest {
            Some(change) => found.push(change),
            None => single.push(first),
        }
    }
    found.extend(pairs(single, false, fits));
    found
}
