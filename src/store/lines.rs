//! What all the formats share: headers, comments, and a last line that a crash may have cut off.

use crate::files::Fault;

/// Closes a line that was cut off, so that readers skip it and no byte is overwritten.
const CUT_MARK: &str = "#cut";

/// A kind of file, and the newest version of it, which is the one that is written.
#[derive(Clone, Copy)]
pub struct Format {
    pub name: &'static str,
    pub version: u32,
}

/// A line that says something, trimmed.
#[derive(Clone, Copy)]
pub struct TextLine<'a> {
    pub number: usize,
    pub text: &'a str,
    /// That of the nearest header above it.
    pub version: u32,
}

/// Why a line was not taken.
pub struct Misread {
    pub problem: String,
    /// Whether it could be the start of a proper line.
    pub could_be_cut: bool,
}

impl Misread {
    pub fn new(problem: String, could_be_cut: bool) -> Self {
        Self {
            problem,
            could_be_cut,
        }
    }
}

/// What a reading of a whole file found, beside its lines.
#[derive(Default)]
pub struct Scan {
    pub first_fault: Option<Fault>,
    /// A header that is missing, damaged or newer. Such a file is never written to.
    pub header_fault: Option<Fault>,
    /// What must be written before another line can be added.
    pub lead: String,
}

/// The text of a line, unless it is blank, a comment or closed as cut.
fn content(line: &str) -> Option<&str> {
    // Files that were joined may have a byte order mark at each joint.
    let is_blank = |it: char| it.is_whitespace() || it == '\u{feff}';
    let text = line.trim_end().trim_start_matches(is_blank);
    let says_nothing = text.is_empty() || text.starts_with('#') || text.ends_with(CUT_MARK);
    (!says_nothing).then_some(text)
}

/// As `split_inclusive`, which is slower on a long ledger.
fn lines_of(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let end = memchr::memchr(b'\n', text.as_bytes()).map_or(text.len(), |end| end + 1);
        let (line, rest) = text.split_at(end);
        text = rest;
        Some(line).filter(|line| !line.is_empty())
    })
}

impl Format {
    pub const fn new(name: &'static str, version: u32) -> Self {
        Self { name, version }
    }

    pub fn header(self) -> String {
        format!("huntcade {} {}\n", self.name, self.version)
    }

    /// Hands each line to `take`. A header may recur, and governs the lines after it. A last line
    /// with no line end is kept if it reads, and is otherwise taken to have been cut off.
    pub fn scan(self, text: &str, mut take: impl FnMut(TextLine) -> Result<(), Misread>) -> Scan {
        let mut scan = Scan::default();
        let mut version = None;
        for (number, whole) in (1..).zip(lines_of(text)) {
            let is_open = !whole.ends_with('\n');
            if is_open {
                scan.lead = "\n".into();
            }
            let Some(text) = content(whole) else { continue };
            let is_header = text
                .get(..9)
                .is_some_and(|start| start.eq_ignore_ascii_case("huntcade "));
            let taken = match version {
                Some(version) if !is_header => take(TextLine {
                    number,
                    text,
                    version,
                }),
                _ => self.version_in(text).map(|found| version = Some(found)),
            };
            let Err(misread) = taken else { continue };
            // After a power cut, the end of a file can be filled with zero bytes.
            if is_open && (misread.could_be_cut || text.contains('\0') && version.is_some()) {
                scan.lead = format!(" {CUT_MARK}\n");
                continue;
            }
            let fault = Fault::new(number, misread.problem);
            if is_header || version.is_none() {
                version = None;
                scan.header_fault.get_or_insert(fault.clone());
            }
            scan.first_fault.get_or_insert(fault);
        }
        if version != Some(self.version) {
            scan.lead += &self.header();
        }
        scan
    }

    fn version_in(self, header: &str) -> Result<u32, Misread> {
        let header = header.to_lowercase();
        let version = match header.split_whitespace().collect::<Vec<_>>()[..] {
            ["huntcade", name, version] if name == self.name => version.parse().ok(),
            _ => None,
        };
        let problem = match version {
            Some(known) if (1..=self.version).contains(&known) => return Ok(known),
            Some(newer @ 1..) => {
                format!("version {newer} is from a newer release: upgrade Huntcade")
            }
            _ => format!(
                "it is damaged, or another kind of file: expected `{}`",
                self.header().trim()
            ),
        };
        Err(Misread::new(problem, self.header().starts_with(&header)))
    }
}
