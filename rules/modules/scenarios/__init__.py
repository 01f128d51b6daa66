"""The solitaires and variants of section V."""
