"""Correcting the figures of cards and sites, through CSV files that people edit in a spreadsheet."""

from rules.corrections.figures import TITLES, Correction, corrected, differences, figure_columns
from rules.corrections.spreadsheets import download
from rules.corrections.uploads import MAX_UPLOAD_BYTES, Upload, correct_one, misfits, read_upload

__all__ = [
    "MAX_UPLOAD_BYTES",
    "TITLES",
    "Correction",
    "Upload",
    "correct_one",
    "corrected",
    "differences",
    "download",
    "figure_columns",
    "misfits",
    "read_upload",
]
