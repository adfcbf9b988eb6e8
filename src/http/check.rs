//! `/v2/check`

use std::io::{self, Write};

use fuge::Analyzer;
use fuge::checker::{File, Origin};
use fuge::rules::{Rule, Sensitivity};
use fuge::settings::{Settings, WatchedSettings, system_language};

use super::annotated::Annotated;
use super::answer::{self, CATEGORY};
use super::form::Form;
use super::language::Language;
use super::refusal::Refusal;

/// What all requests share.
pub struct Checker {
    analyzer: Analyzer,
    settings: WatchedSettings,
}

impl Checker {
    pub fn new(analyzer: Analyzer) -> Self {
        let checker =
            Self { analyzer: analyzer.for_repeated_checks(), settings: WatchedSettings::new(system_language()) };
        checker.report_problems();
        checker
    }

    /// The answer as JSON.
    pub fn answer(&self, form: &Form<'_>) -> Result<String, Refusal> {
        let (text, language) = (Annotated::of(form)?, Language::asked_in(form)?);
        let mut settings = self.user_settings();
        adjust(&mut settings, form)?;
        settings.options.region = language.region.or(settings.options.region);

        let file = File { path: None, settings: &settings, origin: Origin::Named };
        let document = file.read(&text.prose).ok().filter(|_| language.is_german());
        let findings = document.map(|document| file.check(&self.analyzer, &document, None)).unwrap_or_default();
        Ok(answer::json(language, &text, &findings))
    }

    fn user_settings(&self) -> Settings {
        if self.settings.forget_if_changed() {
            self.report_problems();
        }
        Settings::clone(&self.settings.for_folder(None))
    }

    /// Whatever the mistakes do not touch applies.
    fn report_problems(&self) {
        for problem in &self.settings.for_folder(None).problems {
            _ = writeln!(io::stderr(), "warning: {problem}");
        }
    }
}

/// Clients keep one list of rules for all servers, so an unknown id is no mistake.
fn adjust(settings: &mut Settings, form: &Form<'_>) -> Result<(), Refusal> {
    let lists = |parameter, id: &str| form.list(parameter).any(|item| item.replace('_', "-").eq_ignore_ascii_case(id));
    let enabled_only = form.get("enabledOnly").is_some_and(|value| ["true", "yes"].contains(&&*value.to_lowercase()));
    if enabled_only && form.list("enabledRules").chain(form.list("enabledCategories")).next().is_none() {
        return Err(Refusal::bad_request("`enabledOnly` needs `enabledRules` or `enabledCategories`"));
    }
    let is_category_off =
        lists("disabledCategories", CATEGORY) || enabled_only && !lists("enabledCategories", CATEGORY);
    for rule in Rule::ALL {
        match (lists("disabledRules", rule.name()), lists("enabledRules", rule.name())) {
            (false, true) => settings.switch(rule, true),
            (false, false) if !is_category_off => {}
            _ => settings.switch(rule, false),
        }
    }
    match form.get("level") {
        None | Some("" | "default") => {}
        Some("picky") => settings.options.sensitivity = Sensitivity::Strict,
        Some(_) => return Err(Refusal::bad_request("`level` must be `default` or `picky`")),
    }
    Ok(())
}
