//! The commands' descriptions and choices in every language, as Discord takes them.

use serde_json::Value;

use crate::kit::view::{Language, Words};

/// The English commands with their translations. `define` must differ in nothing but wording.
pub fn in_every_language(define: impl Fn(Words) -> Vec<Value>) -> Vec<Value> {
    let mut commands = define(Language::ENGLISH.for_discord());
    for language in Language::all().filter(|&language| language != Language::ENGLISH) {
        let locales = match language.tag() {
            "es" => &["es-ES", "es-419"][..],
            tag => &[tag],
        };
        for (command, translated) in commands.iter_mut().zip(define(language.for_discord())) {
            add(command, &translated, locales);
        }
        // Most bots have no players in most languages.
        language.unload();
    }
    commands
}

/// Adds each text that differs from the English, to a command, an option or a choice.
fn add(english: &mut Value, translated: &Value, locales: &[&str]) {
    let Some(english) = english.as_object_mut() else { return };
    for field in ["name", "description"] {
        if english.get(field).is_some_and(|text| *text != translated[field]) {
            let texts = english.entry(format!("{field}_localizations")).or_insert(Value::Null);
            locales.iter().for_each(|&locale| texts[locale] = translated[field].clone());
        }
    }
    for list in ["options", "choices"] {
        let items = english.get_mut(list).and_then(Value::as_array_mut).into_iter().flatten();
        items.enumerate().for_each(|(index, item)| add(item, &translated[list][index], locales));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::discord::commands::definitions;

    #[test]
    fn descriptions_and_choices_are_translated_and_names_and_values_are_not() {
        let all = in_every_language(|words| definitions(words, None));
        let admin = all.into_iter().find(|it| it["name"] == "pigadmin").unwrap();
        let options = |of: &Value| of["options"].as_array().unwrap().clone();
        let settings = options(&admin).into_iter().find(|it| it["name"] == "settings").unwrap();
        let [messages, language, ..] = &options(&settings)[..] else { panic!("too few options") };
        assert_eq!(messages["description_localizations"]["eo"], "Kiom da mesaĝoj");
        assert_eq!(messages["name_localizations"]["eo"], Value::Null);
        assert_eq!(language["description_localizations"]["eo"], Value::Null);
        let board = &messages["choices"][2];
        assert_eq!([&board["value"], &board["name_localizations"]["eo"]], ["board", "board: unu"]);
        let choices = language["choices"].as_array().unwrap();
        assert!(choices.iter().any(|it| it["name"] == "Esperanto" && it["value"] == "eo"));
    }
}
