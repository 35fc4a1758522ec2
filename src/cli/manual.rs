//! The man page and shell completions.

use std::io::{self, Write};

use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;

use super::args::Args;

pub fn completions(shell: Shell, out: &mut impl Write) -> io::Result<()> {
    // clap_complete panics if a write fails, as it does on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Args::command(), "huntcade", &mut script);
    out.write_all(&script)
}

/// One page for everything: clap_mangen alone would refer to a page for each command.
pub fn man_page(out: &mut impl Write) -> io::Result<()> {
    let command = Args::command().disable_help_subcommand(true);
    let man = Man::new(command.clone());
    // clap_mangen leaves an empty date out, which would move the version into its place.
    writeln!(
        out,
        ".TH huntcade 6 \"\" \"huntcade {}\"",
        env!("CARGO_PKG_VERSION")
    )?;
    writeln!(out, ".ie \\n(.g .ds Aq \\(aq\n.el .ds Aq '")?;
    man.render_name_section(out)?;
    man.render_synopsis_section(out)?;
    man.render_description_section(out)?;
    man.render_options_section(out)?;
    writeln!(out, ".SH COMMANDS")?;
    for subcommand in command.get_subcommands() {
        let name = format!("huntcade {}", subcommand.get_name());
        let mut subcommand = subcommand.clone().bin_name(&name).disable_help_flag(true);
        writeln!(out, ".SS {name}\n.nf")?;
        for line in subcommand.render_help().to_string().lines() {
            writeln!(out, "\\&{}", line.replace('-', "\\-"))?;
        }
        writeln!(out, ".fi")?;
    }
    out.write_all(include_bytes!("../../assets/help/manual-end.roff"))
}
