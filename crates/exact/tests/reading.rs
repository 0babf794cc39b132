use allot_exact::{DecimalMark, Exact, NumberError, fraction, read, read_float, tex};

#[test]
fn numbers_as_people_type_them() {
    for (typed, meant) in [
        ("0.1", "1/10"),
        ("0,125", "1/8"),
        (" 16 / 6 ", "8/3"),
        ("−1,5", "-3/2"),
        ("1.250", "5/4"),
        ("1 250", "1250"),
        ("1,250.5", "2501/2"),
        ("1.250,5", "2501/2"),
        ("1,000,000", "1000000"),
        ("2.5e-3", "1/400"),
        (".5", "1/2"),
        ("5%", "1/20"),
    ] {
        assert_eq!(read(typed, None).unwrap().to_string(), meant, "{typed}");
    }
}

#[test]
fn what_is_not_one_number_is_refused() {
    assert_eq!(read("1,250", None), Err(NumberError::Ambiguous("1,250".into())));
    assert_eq!(read("1/0", None), Err(NumberError::DividesByZero("1/0".into())));
    assert_eq!(read("1e999999999", None), Err(NumberError::TooLong));
    for text in ["two", "1 2", "1.2.3", "--1", "NaN", "inf", "1/2/3", "e5"] {
        assert_eq!(read_float(text, None), Err(NumberError::NotANumber(text.into())));
    }
}

#[test]
fn a_known_mark_settles_thousands() {
    assert_eq!(read_float("1.250", Some(DecimalMark::Comma)), Ok(1250.0));
    assert_eq!(read_float("1,250", Some(DecimalMark::Comma)), Ok(1.25));
}

#[test]
fn json_decimals_are_exact_and_come_back_in_lowest_terms() {
    let values: Vec<Exact> = serde_json::from_str(r#"[0.1, -3, "16/6", 1e21]"#).unwrap();
    assert_eq!(serde_json::to_string(&values).unwrap(), r#"["1/10","-3","8/3","1000000000000000000000"]"#);
}

#[test]
fn a_float_stands_for_the_decimal_that_it_prints_as() {
    for digits in (0..60).map(|power| (1.8_f64.powi(power) as i64) * if power % 2 == 0 { 1 } else { -1 }) {
        for places in 0..14 {
            let value: f64 = format!("{digits}e-{places}").parse().unwrap();
            for value in [value, value.next_up()] {
                assert_eq!(Exact::from_float(value).unwrap().0, read(&value.to_string(), None).unwrap());
            }
        }
    }
}

#[test]
fn tex_puts_the_sign_before_the_bar() {
    assert_eq!(tex(&fraction(8, -3)), r"-\frac{8}{3}");
}
