//! The calendar. A day is a count from 1 January 1970.

/// From 1 March of the year 0, so that a leap day ends its year.
const DAYS_BEFORE_1970: u64 = 719_468;
const DAYS_OF_400_YEARS: u64 = 146_097;

/// The year, the month and the day of the month, both from 1.
pub(crate) fn date_of(day: u32) -> (u32, u32, u32) {
    let days = u64::from(day) + DAYS_BEFORE_1970;
    let (era, day_of_era) = ((days / DAYS_OF_400_YEARS) as u32, (days % DAYS_OF_400_YEARS) as u32);
    let year_of_era = (day_of_era - day_of_era / 1460 + day_of_era / 36_524 - day_of_era / 146_096) / 365;
    let day_of_year = day_of_era - (365 * year_of_era + year_of_era / 4 - year_of_era / 100);
    let from_march = (5 * day_of_year + 2) / 153;
    let month = (from_march + 2) % 12 + 1;
    (era * 400 + year_of_era + u32::from(month <= 2), month, day_of_year - (153 * from_march + 2) / 5 + 1)
}

/// As in `2026-12-25`.
pub fn date_text(day: u32, separator: char) -> String {
    let (year, month, day) = date_of(day);
    format!("{year}{separator}{month:02}{separator}{day:02}")
}

/// Reads a date such as `2026-12-25`.
pub(crate) fn read_date(text: &str) -> Option<u32> {
    let mut numbers = text.splitn(3, '-').map(|part| part.parse::<u16>().ok().map(u32::from));
    let date @ (year, month, day) = (numbers.next()??, numbers.next()??, numbers.next()??);
    let years = year.checked_sub(u32::from(month <= 2))?;
    let days = 365 * years + years / 4 - years / 100 + years / 400 + (153 * ((month + 9) % 12) + 2) / 5 + day;
    days.checked_sub(DAYS_BEFORE_1970 as u32 + 1).filter(|&day| date_of(day) == date)
}

/// From 0 for Monday.
pub fn weekday(day: u32) -> usize {
    (day % 7 + 3) as usize % 7
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dates_know_leap_years() {
        let dates = [0, 11_016, 20_812, 47_541].map(|days| date_text(days, '.'));
        assert_eq!(dates, ["1970.01.01", "2000.02.29", "2026.12.25", "2100.03.01"]);
        assert_eq!([0, 20_812, 20_815].map(weekday), [3, 4, 0]);
    }

    #[test]
    fn every_date_is_read_back_and_no_other_text_is() {
        assert!((0..60_000).all(|day| read_date(&date_text(day, '-')) == Some(day)));
        let others =
            ["2027-02-29", "2026-13-01", "2026-0-0", "1969-12-31", "0-1-1", "2026-12", "65535-65535-65535"];
        assert_eq!(others.map(read_date), [None; 7]);
    }
}
