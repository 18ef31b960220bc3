//! Writes a program as `llc` does, always laid out.

use crate::program::*;
use crate::table::Meaning;
use crate::{Program, Target};
use std::fmt::{self, Display};

impl Display for Register {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (number, channel) = (self.number, CHANNELS[usize::from(self.channel)]);
        if self.relative {
            write!(f, "T({number} + AR.x).{channel}")
        } else {
            write!(f, "T{number}.{channel}")
        }
    }
}

impl Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = |channel: u8| CHANNELS[usize::from(channel)];
        match *self {
            Place::Register(register) => register.fmt(f),
            Place::Constant { window, row, channel } => {
                write!(f, "KC{window}[{row}].{}", letter(channel))
            }
            Place::Inline(bits) => f.write_str(
                INLINE.iter().find(|inline| inline.1 == bits).map_or("?", |inline| inline.2),
            ),
            Place::Literal(channel) => {
                write!(f, "literal.{}", letter(channel).to_ascii_lowercase())
            }
            Place::Previous(4) => f.write_str("PS"),
            Place::Previous(channel) => write!(f, "PV.{}", letter(channel)),
            Place::Queue { pops } => f.write_str(if pops { "OQAP" } else { "OQA" }),
        }
    }
}

fn when(condition: bool, text: &str) -> &str {
    if condition { text } else { "" }
}

impl Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let relative = matches!(self.place, Place::Register(register) if register.relative);
        let bar = when(self.absolute, "|");
        write!(f, "{}{bar}{}{bar}{}", when(self.negate, "-"), self.place, when(relative, "+"))
    }
}

impl Display for Literal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Literal::Address(name, addend) => {
                let quote = when(
                    !name.chars().all(|c| c.is_ascii_alphanumeric() || "_.$".contains(c)),
                    "\"",
                );
                write!(f, "@{quote}{name}{quote}")?;
                if *addend == 0 { Ok(()) } else { write!(f, "+{addend}") }
            }
            Literal::Bits(bits) => {
                let float = format!("{:.6e}", f32::from_bits(*bits));
                let float = match float
                    .split_once('e')
                    .map(|(digits, exponent)| (digits, exponent.parse::<i32>()))
                {
                    Some((digits, Ok(exponent))) => format!("{digits}e{exponent:+03}"),
                    _ => float.replace("inf", "INF").replace("NaN", "nan"),
                };
                write!(f, "{}({float})", *bits as i32)
            }
        }
    }
}

impl Instruction {
    fn text(&self, is_last: bool) -> String {
        let (name, last) = (self.row.name, if is_last { '*' } else { ' ' });
        let destination = match self.row.meaning {
            Meaning::Barrier => return name.into(),
            Meaning::Local(local) => when(local.returns && self.sources.len() < 3, "OQAP, ").into(),
            meaning => {
                let is_unused = !self.writes && self.destination == Register::default();
                let register = match meaning {
                    Meaning::SetAddress if is_unused => "AR.x".into(),
                    Meaning::Predicate(..) if is_unused => "PredicateBit".into(),
                    _ => self.destination.to_string(),
                };
                let updates =
                    [when(self.updates_mask, "ExecMask,"), when(self.updates_predicate, "Pred,")]
                        .concat();
                let (masked, relative) =
                    (when(!self.writes, " (MASKED)"), when(self.destination.relative, "+"));
                format!(
                    "{updates}{register}{masked}{relative}{}, ",
                    SCALES[usize::from(self.scale)]
                )
            }
        };
        let sources: Vec<_> = self.sources.iter().map(Source::to_string).collect();
        let comma = when(self.row.local().is_none_or(|local| local.stores.is_some()), ",");
        let predicate =
            self.predicate.map_or("", |one| if one { "Pred_sel_one" } else { "Pred_sel_zero" });
        let swizzle = BANK_SWIZZLES.get(usize::from(self.bank_swizzle)).unwrap_or(&"BS:?");
        let gap = when(sources.len() < 3, " ");
        let text = format!(
            "{name}{} {last} {destination}{}{comma} {predicate}{gap}{swizzle}",
            when(self.clamp, "_SAT"),
            sources.join(", ")
        );
        text.trim_end().into()
    }
}

fn letters(selects: &[Select; 4]) -> String {
    selects
        .iter()
        .filter_map(|select| SELECTS.iter().find(|known| known.2 == *select))
        .map(|known| known.1)
        .collect()
}

impl Display for Fetch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Fetch { destination, source, .. } = self;
        let (swizzle, letter) =
            (letters(&self.swizzle), |channel: &u8| CHANNELS[usize::from(*channel)]);
        match &self.kind {
            FetchKind::Bytes { buffer, channel, offset, size } => {
                let swizzle = &swizzle[..swizzle.trim_end_matches('_').len().max(1)];
                write!(
                    f,
                    "VTX_READ_{} T{destination}.{swizzle}, T{source}.{}, {offset}, #{buffer}",
                    8 * u32::from(*size),
                    letter(channel)
                )
            }
            FetchKind::Row { channel, offset, .. } => {
                write!(f, "VTX_READ_eg T{destination}, T{source}.{}, {offset}", letter(channel))
            }
            FetchKind::Texture { sampler, coordinates, .. } => {
                let types: String = (0..4)
                    .map(|bit| if sampler.normalized >> bit & 1 == 1 { 'N' } else { 'U' })
                    .collect();
                let (name, coordinates) = (when(sampler.compares, "_C"), letters(coordinates));
                let Sampler { resource, sampler, .. } = sampler;
                write!(
                    f,
                    "TEX_SAMPLE{name} T{destination}.{swizzle}, T{source}.{coordinates} RID:{resource} SID:{sampler} CT:{types}"
                )
            }
        }
    }
}

impl Control {
    /// `address` is its clause's.
    fn text(&self, target: Target, address: usize) -> String {
        match &self.action {
            Action::Alu(clause) => {
                let name = STACKINGS
                    .iter()
                    .find(|known| known.0 == clause.stacking)
                    .map_or("", |known| known.1);
                let [first, second] = clause.windows.map(|window| {
                    window.map_or(String::new(), |Window { bank, first, rows }| {
                        format!("CB{bank}:{first}-{}", first + rows)
                    })
                });
                format!(
                    "{name} {}, @{address}, KC0[{first}], KC1[{second}]",
                    clause.words().saturating_sub(1)
                )
            }
            Action::Fetch { vertex_cache, fetches } => {
                format!(
                    "{} {} @{address}",
                    if *vertex_cache { "VTX" } else { "TEX" },
                    fetches.len().saturating_sub(1)
                )
            }
            Action::Store { data, index, mask } => {
                let is_shown = |mask: &u8| target.has_t_slot() || !matches!(mask, 3 | 0xf);
                let letters = mask.filter(is_shown).map_or(String::new(), |mask| {
                    ['.']
                        .into_iter()
                        .chain((0..4).filter(|bit| mask >> bit & 1 == 1).map(|bit| CHANNELS[bit]))
                        .collect()
                });
                match target.has_t_slot() {
                    true => format!(
                        "MEM_RAT_CACHELESS STORE_RAW T{data}{letters}, T{index}.X, {}",
                        u8::from(self.ends)
                    ),
                    false => format!("MEM_RAT_CACHELESS STORE_DWORD T{data}{letters}, T{index}.X"),
                }
            }
            Action::MaskedStore { data, index } => format!("MEM_RAT MSKOR T{data}.XW, T{index}.X"),
            Action::TypedStore { image, data, index } => {
                let end = target.has_t_slot().then(|| format!(", {}", u8::from(self.ends)));
                format!(
                    "MEM_RAT STORE_TYPED RAT({image}) T{data}, T{index}{}",
                    end.unwrap_or_default()
                )
            }
            Action::Export { register, swizzle, .. } => {
                format!("EXPORT T{register}.{}", letters(swizzle))
            }
            Action::Stream { register, .. } => format!("EXPORT T{register}"),
            Action::Flow { kind, target, pops } => {
                let name = FLOWS.iter().find(|known| known.0 == *kind).map_or("", |known| known.1);
                match kind {
                    Flow::Jump | Flow::Push | Flow::Else | Flow::Pop => {
                        format!("{name} @{target} POP:{pops}")
                    }
                    _ => format!("{name} @{target}"),
                }
            }
            Action::CallFetchShader => "CALL_FS".into(),
            Action::Nothing => "PAD".into(),
            Action::End => "CF_END".into(),
        }
    }
}

impl Program {
    /// The lines of its body, without their leading tab.
    pub fn lines(&self, target: Target) -> Vec<String> {
        let mut addresses = vec![0; self.controls.len()];
        let (mut next, mut clauses) = (self.controls.len().next_multiple_of(2), Vec::new());
        // Fetch clauses come first, which keeps them aligned to 16 bytes.
        for (address, control) in addresses.iter_mut().zip(&self.controls) {
            if let Action::Fetch { fetches, .. } = &control.action {
                clauses.push(format!("Fetch clause starting at {next}:"));
                clauses.extend(fetches.iter().map(|fetch| format!("  {fetch}")));
                (*address, next) = (next, next + 2 * fetches.len());
            }
        }
        for (address, control) in addresses.iter_mut().zip(&self.controls) {
            let Action::Alu(clause) = &control.action else { continue };
            clauses.push(format!("ALU clause starting at {next}:"));
            for Group { instructions, literals } in &clause.groups {
                let numbered = (1..).zip(instructions);
                clauses.extend(numbered.map(|(number, each)| {
                    format!("  {}", each.text(number == instructions.len()))
                }));
                clauses.extend(
                    literals.chunks_exact(2).map(|pair| format!("{}, {}", pair[0], pair[1])),
                );
            }
            (*address, next) = (next, next + clause.words());
        }
        let controls = self
            .controls
            .iter()
            .zip(addresses)
            .map(|(control, address)| control.text(target, address));
        controls
            .chain((self.controls.len() % 2 == 1).then(|| "PAD".into()))
            .chain(clauses)
            .collect()
    }
}
