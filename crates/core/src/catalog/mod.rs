//! PCGen data and the CHOOSE language.
