"""Pure folds from entries and states to what each seat reads."""
