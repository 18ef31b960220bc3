//! Finds the code objects in clang's offload bundles, which a HIP program or library carries.

use super::Unreadable;
use object::{Object, ObjectSection, ReadCache};
use std::fs::File;
use std::io::{self, BufReader, Cursor, Read, Seek, SeekFrom};
use std::ops::Range;

const PLAIN: &[u8] = b"__CLANG_OFFLOAD_BUNDLE__";
const COMPRESSED: &[u8] = b"CCOB";
const ZSTD: u64 = 1;
/// The largest code object, or compressed bundle once it is unpacked.
const MOST_BYTES: u64 = 512 << 20;

impl From<io::Error> for Unreadable {
    fn from(error: io::Error) -> Unreadable {
        Unreadable(format!("its bundle cannot be read: {error}"))
    }
}

pub fn is_bundle(bytes: &[u8]) -> bool {
    bytes.starts_with(PLAIN) || bytes.starts_with(COMPRESSED)
}

/// Where a file's bundles lie: in a host's ELF file, or in all of a file that starts with one.
pub fn find_bundles(mut file: &File) -> io::Result<Option<Range<u64>>> {
    let mut start = Vec::new();
    file.rewind()?;
    file.take(PLAIN.len() as u64).read_to_end(&mut start)?;
    if is_bundle(&start) {
        return Ok(Some(0..file.metadata()?.len()));
    }
    let cache = ReadCache::new(file);
    let host = object::File::parse(&cache).ok();
    let range = host.and_then(|host| host.section_by_name(".hip_fatbin")?.file_range());
    Ok(range.map(|(start, size)| start..start.saturating_add(size)))
}

/// Hands over each code object with its target's name, one at a time.
pub fn read_bundles(
    file: &File,
    range: Range<u64>,
    take: &mut dyn FnMut(&str, Vec<u8>),
) -> Result<(), Unreadable> {
    let (mut file, mut start) = (BufReader::new(file), range.start);
    loop {
        file.seek(SeekFrom::Start(start))?;
        // Zeros align each bundle.
        let padding = file
            .by_ref()
            .take(range.end.saturating_sub(start))
            .bytes()
            .take_while(|it| matches!(it, Ok(0)));
        start += padding.count() as u64;
        if start >= range.end {
            return Ok(());
        }
        file.seek(SeekFrom::Start(start))?;
        start = match bytes(&mut file, COMPRESSED.len() as u64)? == COMPRESSED {
            true => read_compressed(&mut file, take)?,
            false => read_plain(&mut file, start, take)?,
        };
    }
}

fn bytes(from: &mut impl Read, count: u64) -> io::Result<Vec<u8>> {
    if count > MOST_BYTES {
        return Err(io::Error::other(format!(
            "a part is larger than the limit of {} MiB",
            MOST_BYTES >> 20
        )));
    }
    let mut bytes = Vec::new();
    from.take(count).read_to_end(&mut bytes)?;
    if bytes.len() as u64 == count { Ok(bytes) } else { Err(io::Error::other("it is cut short")) }
}

fn number(from: &mut impl Read, size: u64) -> io::Result<u64> {
    Ok(bytes(from, size)?.iter().rfold(0, |number, &byte| number << 8 | u64::from(byte)))
}

/// Gives the bundle's end.
fn read_plain(
    file: &mut (impl Read + Seek),
    start: u64,
    take: &mut dyn FnMut(&str, Vec<u8>),
) -> io::Result<u64> {
    file.seek(SeekFrom::Start(start))?;
    if bytes(file, PLAIN.len() as u64)? != PLAIN {
        return Err(io::Error::other(format!("no bundle starts at byte {start}")));
    }
    let mut entries = Vec::new();
    for _ in 0..number(file, 8)? {
        let (offset, size, length) = (number(file, 8)?, number(file, 8)?, number(file, 8)?);
        entries.push((start.saturating_add(offset), size, bytes(file, length)?));
    }
    let mut end = file.stream_position()?;
    for (offset, size, name) in entries {
        let name = String::from_utf8_lossy(&name);
        end = end.max(offset.saturating_add(size));
        if size > 0 && !name.starts_with("host-") {
            file.seek(SeekFrom::Start(offset))?;
            take(name.rsplit_once("--").map_or(&name, |(_, target)| target), bytes(file, size)?);
        }
    }
    Ok(end)
}

fn read_compressed(
    file: &mut (impl Read + Seek),
    take: &mut dyn FnMut(&str, Vec<u8>),
) -> io::Result<u64> {
    let (version, method) = (number(file, 2)?, number(file, 2)?);
    // The widths of the packed size and the unpacked size. A hash follows them.
    let (packed, unpacked) = match (version, method) {
        (1, ZSTD) => (0, 4),
        (2, ZSTD) => (4, 4),
        (3, ZSTD) => (8, 8),
        _ => {
            return Err(io::Error::other(
                "only zstd in formats 1 to 3 is read; clang-offload-bundler unpacks others",
            ));
        }
    };
    let (_, size, _) = (number(file, packed)?, number(file, unpacked)?, number(file, 8)?);
    let mut decoder =
        ruzstd::decoding::StreamingDecoder::new(file.by_ref()).map_err(io::Error::other)?;
    let plain = bytes(&mut decoder, size)?;
    io::copy(&mut decoder.take(1), &mut io::sink())?;
    read_plain(&mut Cursor::new(plain), 0, take)?;
    file.stream_position()
}
