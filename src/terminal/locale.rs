//! Whether a locale's name means UTF-8.

/// The names that mean an older character set when they have no suffix, from glibc's list of supported
/// locales. Every locale that it has gained since UTF-8 became usual is UTF-8, so this does not grow.
const OLDER_CHARACTER_SETS: &str = "\
    aa_DJ af_ZA an_ES ar_AE ar_BH ar_DZ ar_EG ar_IQ ar_JO ar_KW ar_LB ar_LY ar_MA ar_OM ar_QA ar_SA ar_SD \
    ar_SY ar_TN ar_YE ast_ES be_BY bg_BG br_FR bs_BA ca_AD ca_ES ca_FR ca_IT cs_CZ cy_GB da_DK de_AT de_BE \
    de_CH de_DE de_IT de_LU el_CY el_GR en_AU en_BW en_CA en_DK en_GB en_HK en_IE en_NZ en_PH en_SG en_US \
    en_ZA en_ZW es_AR es_BO es_CL es_CO es_CR es_DO es_EC es_ES es_GT es_HN es_MX es_NI es_PA es_PE es_PR \
    es_PY es_SV es_US es_UY es_VE et_EE eu_ES eu_FR fi_FI fo_FO fr_BE fr_CA fr_CH fr_FR fr_LU ga_IE gd_GB \
    gl_ES gv_GB he_IL hr_HR hsb_DE hu_HU id_ID is_IS it_CH it_IT iw_IL ka_GE kk_KZ kl_GL ku_TR kw_GB lg_UG \
    lt_LT lv_LV mg_MG mi_NZ mk_MK ms_MY mt_MT nb_NO nl_BE nl_NL nn_NO no_NO oc_FR om_KE pl_PL pt_BR pt_PT \
    ro_RO ru_RU ru_UA sk_SK sl_SI so_DJ so_KE so_SO sq_AL st_ZA sv_FI sv_SE tg_TJ th_TH tl_PH tr_CY tr_TR \
    uk_UA uz_UZ wa_BE xh_ZA yi_US zh_CN zh_HK zh_SG zh_TW zu_ZA";

/// Whether the name has UTF-8 in it, as `en_GB.UTF-8` and `C.utf8` do.
pub fn names_utf8(locale: &str) -> bool {
    locale.to_lowercase().replace('-', "").contains("utf8")
}

/// Also true of names such as `en_IN` and `sr_RS@latin`, which have only ever been UTF-8.
pub fn is_utf8(locale: &str) -> bool {
    if locale.contains('.') || names_utf8(locale) {
        return names_utf8(locale);
    }
    let language = locale.split(['_', '@']).next().unwrap_or_default();
    // Not `C`, `POSIX` or an old alias such as `german`.
    let is_language_code = (2..=3).contains(&language.len());
    let is_older = locale.ends_with("@euro") || OLDER_CHARACTER_SETS.split(' ').any(|name| name == locale);
    // On macOS every name without a suffix is UTF-8.
    is_language_code && (!is_older || cfg!(target_os = "macos"))
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn a_name_without_a_suffix_can_mean_either() {
        for name in
            ["en_IN", "vi_VN", "eo", "hak_TW", "be_BY@latin", "de_DE.utf8", "UTF-8", "de_DE.UTF-8@euro"]
        {
            assert!(is_utf8(name), "{name}");
        }
        for name in ["C", "POSIX", "german", "aa_DJ", "en_US", "zu_ZA", "fr_FR@euro", "en_IN.ISO-8859-1"] {
            assert!(!is_utf8(name), "{name}");
        }
    }

    #[test]
    #[ignore = "needs Debian's locales package"]
    fn every_locale_that_glibc_supports_is_judged_rightly() {
        let list = std::fs::read_to_string("/usr/share/i18n/SUPPORTED").unwrap();
        let locales: Vec<_> = list.lines().filter_map(|line| line.split_once(' ')).collect();
        assert!(locales.len() > 400);
        for (name, character_set) in locales {
            assert_eq!(is_utf8(name), character_set.trim() == "UTF-8", "{name}");
        }
    }
}
