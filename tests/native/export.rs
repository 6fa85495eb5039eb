//! The export file, and the records and daily results inside it.

use popstar::format::export::{self, Export};
use popstar::format::{Cause, daily, records};

use crate::hostile::seal;
use crate::support::full_export;

fn cause(text: &str) -> Cause {
    export::read(text).unwrap_err().cause
}

#[test]
fn everything_comes_back() {
    for export in [Export::default(), full_export()] {
        assert_eq!(
            records::read(&records::write(&export.profile.records)).as_ref(),
            Ok(&export.profile.records)
        );
        assert_eq!(
            daily::read(&daily::write(&export.profile.daily)).as_ref(),
            Ok(&export.profile.daily)
        );
        assert_eq!(export::read(&export::write(&export)), Ok(export));
    }
}

#[test]
fn an_editor_can_save_it_again() {
    let export = full_export();
    let text = export::write(&export);
    for saved in [
        format!("{text}\n"),
        format!("\u{feff}{}\r\n", text.replace('\n', "\r\n")),
        text.replace('\n', "\r"),
        text.replace('\n', "  \n\n\t"),
        text.replace('\n', "\n\u{a0}\u{a0}"),
        text.replace('\n', "\u{2028}").replace(' ', "\u{3000}"),
        format!("\n\n    {}", text.replace('\n', " ")),
    ] {
        assert_eq!(export::read(&saved).as_ref(), Ok(&export), "{saved:?}");
    }
}

#[test]
fn an_export_that_is_cut_short_or_lacks_a_line_is_refused() {
    let text = export::write(&full_export());
    assert!((0..text.len()).all(|length| export::read(&text[..length]).is_err()));
    for line in text.lines() {
        assert!(export::read(&text.replacen(line, "", 1)).is_err(), "{line}");
    }
}

#[test]
fn one_bad_part_refuses_the_whole() {
    let text = export::write(&full_export());
    for (old, new, expected) in [
        ("popstar-export 4", "popstar-export 5", Cause::Newer(5)),
        ("popstar-save;4", "popstar-save;5", Cause::Newer(5)),
        ("popstar-daily;1", "popstar-daily;2", Cause::Newer(2)),
        ("zh-Hant", "<b>", Cause::Field("setting")),
        ("id=game-1", "id=", Cause::Field("id")),
        ("played=11", "played=13", Cause::Field("save")),
        ("boards=7", "boards=-7", Cause::Field("records")),
        ("run,0,13415", "run,0,15", Cause::Field("records")),
        ("day=2027-02-27", "day=2027-02-29", Cause::Field("daily")),
        ("day=2027-02-27", "day=2027-02-28", Cause::Field("daily")),
    ] {
        assert_eq!(cause(&seal(&text.replace(old, new))), expected, "{new}");
    }
}
