use crate::common::open;

fn encode(label: &str, text: &str) -> Vec<u8> {
    let (bytes, _, is_lossy) = encoding_rs::Encoding::for_label(label.as_bytes()).unwrap().encode(text);
    assert!(!is_lossy, "{text}");
    bytes.into()
}

#[test]
fn the_usual_encodings_are_told_apart_by_a_name_or_a_few_words() {
    let texts = [
        (
            "windows-1252",
            "François André|João Gonçalves|Ibáñez|Hübner, Müller|Première pièce|Søren Bjørn|“it’s ½–½” 1…e5|¿Qué pasó?|Città di Forlì|AÇÃO|Åland|cœur",
        ),
        (
            "windows-1250",
            "Ljubojević|Dvořák|Wojtaszek, Radosław|Łódź|Čapek|Ftáčnik|Kraśnik|Mały pokój|Věra Menčíková|Erdős|Gheorghiţă Bălan|Pârligraş|Krasenkow, Michał",
        ),
        ("windows-1251", "Таль|Каспаров, Гарри|ИВАНОВ|Хороший ход!|Склад № 3|Перший рівень|Ещё один ящик"),
        ("Shift_JIS", "倉庫番|はじめての部屋|レベル１|羽生善治|東京大会|良い手だ"),
        ("GBK", "推箱子|第一关|丁立人|好棋！|小房间 A|北京公开赛"),
    ];
    let mut misread = Vec::new();
    for (label, texts) in texts {
        for text in texts.split('|').map(|words| format!("[White \"{words}\"]\n")) {
            let opened = open(&encode(label, &text)).unwrap();
            let is_said = label == "windows-1252" || opened.warnings.concat().contains(label);
            misread.extend((opened.text != text || !is_said).then_some((text, opened.text)));
        }
    }
    assert_eq!(misread, []);
}

#[test]
fn a_declaration_is_obeyed_unless_the_file_is_plainly_utf_8() {
    for head in ["<?xml version='1.0' encoding='KOI8-R'?>", "<html><meta name=a><meta charset=koi8-r>"] {
        let text = format!("{head}Склад");
        let (declared, resaved) = (open(&encode("KOI8-R", &text)).unwrap(), open(text.as_bytes()).unwrap());
        assert_eq!((&declared.text, declared.warnings.len()), (&text, 0));
        assert_eq!((&resaved.text, resaved.warnings.len()), (&text, 1));
    }
    assert!(open(b"<?xml encoding='klingon'?>").unwrap().warnings[0].contains("klingon"));
}

#[test]
fn joined_files_keep_both_encodings() {
    let joined = ["Первый\n".as_bytes(), &encode("windows-1251", "Второй\n")].concat();
    assert_eq!(open(&joined).unwrap().text, "Первый\nВторой\n");
}

#[test]
fn no_character_is_cut_between_two_chunks() {
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    for (padding, line_end) in [(0, "\r\n"), (1, "\r"), (2, " ")] {
        let text = "x".repeat(padding) + &format!("Title: 小さな部屋{line_end}").repeat(40_000);
        for bytes in [text.clone().into(), encode("Shift_JIS", &text), utf16(&format!("\u{feff}{text}"))] {
            assert!(open(&bytes).unwrap().text == text.replace("\r\n", "\n").replace('\r', "\n"));
        }
    }
}
