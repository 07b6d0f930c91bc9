//! The calendar.

/// The year, month and day of a count of days since 1970, as in `2026-12-25`.
pub fn date_text(days: u32, separator: char) -> String {
    // Counted from 1 March of the year 0, so that a leap day ends its year.
    let days = u64::from(days) + 719_468;
    let (era, day_of_era) = (days / 146_097, days % 146_097);
    let year_of_era = (day_of_era - day_of_era / 1460 + day_of_era / 36_524 - day_of_era / 146_096) / 365;
    let day_of_year = day_of_era - (365 * year_of_era + year_of_era / 4 - year_of_era / 100);
    let from_march = (5 * day_of_year + 2) / 153;
    let (month, day) = ((from_march + 2) % 12 + 1, day_of_year - (153 * from_march + 2) / 5 + 1);
    let year = era * 400 + year_of_era + u64::from(month <= 2);
    format!("{year}{separator}{month:02}{separator}{day:02}")
}

#[cfg(test)]
mod tests {
    #[test]
    fn dates_know_leap_years() {
        let dates = [0, 11_016, 20_812, 47_541].map(|days| super::date_text(days, '.'));
        assert_eq!(dates, ["1970.01.01", "2000.02.29", "2026.12.25", "2100.03.01"]);
    }
}
