//! Times and dates as players read them.

use chrono::{Datelike, NaiveDate};

const MONTHS: [&str; 12] =
    ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

/// As a clock shows it: "4:07".
pub fn clock(seconds: u64) -> String {
    format!("{}:{}{}", seconds / 60, seconds % 60 / 10, seconds % 10)
}

/// "Today", "Yesterday" or "2 Jan 2027". Both are days since 1970, and 0 is a day not known.
pub fn date(day: u32, today: u32) -> String {
    let date = i32::try_from(day).ok().filter(|&day| day > 0).and_then(NaiveDate::from_epoch_days);
    match (date, today.checked_sub(day)) {
        (None, _) => "Earlier".to_owned(),
        (_, Some(0)) => "Today".to_owned(),
        (_, Some(1)) => "Yesterday".to_owned(),
        (Some(date), _) => {
            format!("{} {} {}", date.day(), MONTHS[date.month0() as usize], date.year())
        }
    }
}

/// "2027-01-02", which sorts by name.
pub(crate) fn iso_date(day: u32) -> String {
    NaiveDate::from_epoch_days(day as i32).unwrap_or_default().to_string()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_date_is_named_by_how_near_it_is() {
        let names = [20_820, 20_819, 20_818, 0, u32::MAX].map(|day| super::date(day, 20_820));
        assert_eq!(names, ["Today", "Yesterday", "31 Dec 2026", "Earlier", "Earlier"]);
    }
}
