//! The puzzles that the lessons on sums share.

pub(crate) const KILLER: &str = "\
    9x9/................................................................................./\
    cage=13:r1c1r1c2/cage=11:r1c3r1c4r2c4r2c5/cage=27:r1c5r1c6r2c6r3c6/cage=6:r1c7r2c7r2c8/\
    cage=20:r1c8r1c9r2c9/cage=10:r2c1r2c2/cage=9:r2c3r3c3/cage=20:r3c1r3c2r4c1r4c2/\
    cage=20:r3c4r3c5r4c4r4c5r5c5/cage=18:r3c7r4c7r4c8/cage=14:r3c8r3c9r4c9/cage=13:r4c3r5c2r5c3/\
    cage=15:r4c6r5c6r6c6/cage=12:r5c1r6c1/cage=24:r5c4r6c3r6c4r6c5/cage=19:r5c7r5c8r5c9r6c7/\
    cage=18:r6c2r7c2r7c3/cage=13:r6c8r6c9/cage=10:r7c1r8c1r8c2r9c1/cage=32:r7c4r8c3r8c4r8c5r8c6/\
    cage=9:r7c5r7c6/cage=13:r7c7r7c8/cage=8:r7c9r8c9/cage=15:r8c7r9c6r9c7/cage=12:r8c8r9c8r9c9/\
    cage=15:r9c2r9c3/cage=9:r9c4r9c5";

pub(crate) const HARD_KILLER: &str = "\
    9x9/................................................................................./\
    cage=15:r1c1r2c1/cage=23:r1c2r1c3r1c4r2c4r2c5/cage=11:r1c5r1c6/cage=8:r1c7r2c7/\
    cage=11:r1c8r1c9/cage=5:r2c2r3c2/cage=26:r2c3r3c3r3c4r4c3r4c4/cage=18:r2c6r3c5r3c6r3c7/\
    cage=10:r2c8r3c8/cage=15:r2c9r3c9/cage=7:r3c1r4c1/cage=19:r4c2r5c1r5c2r5c3/\
    cage=15:r4c5r4c6r5c5/cage=10:r4c7r5c7/cage=14:r4c8r4c9/cage=12:r5c4r6c4/\
    cage=14:r5c6r6c6r6c7r6c8/cage=19:r5c8r5c9r6c9r7c9r8c9/cage=8:r6c1r7c1/cage=17:r6c2r6c3/\
    cage=16:r6c5r7c4r7c5/cage=19:r7c2r7c3r8c2/cage=16:r7c6r7c7r7c8/cage=23:r8c1r9c1r9c2r9c3r9c4/\
    cage=7:r8c3r8c4/cage=11:r8c5r8c6/cage=24:r8c7r8c8r9c8r9c9/cage=12:r9c5r9c6r9c7";

pub(crate) const ARROWS: &str = "\
    9x9/2...1...4..5..6...9........5......79..........8.4......41....3..............7.8.5/\
    arrow:r1c4:r2c5r3c6r4c7/arrow:r1c8:r2c8r3c8/arrow:r4c2:r4c3r4c4/arrow:r4c9:r3c9r2c9r1c9/\
    arrow:r5c4:r5c5r5c6/arrow:r7c4:r7c3r7c2/arrow:r7c5:r8c4r9c3/arrow:r8c6:r8c7r8c8";
