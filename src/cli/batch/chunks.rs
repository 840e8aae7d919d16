//! Dividing the inputs into chunks, each of which is one task for a worker thread.

use std::io::{self, Read};
use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::time::Duration;
use std::vec;

use gridwise::formats::{ReadError, Reader, Record};

use crate::cli::input::{Input, Reading};

type Item = Result<Record, ReadError>;

/// Some records in a row from one input.
pub struct Chunk {
    pub input: Arc<Input>,
    batch: Arc<Vec<Item>>,
    range: Range<usize>,
    /// How many records the whole run has before these.
    pub first_index: u64,
    /// Why the input has no records at all.
    pub failure: Option<String>,
    /// About how many records the whole run has, judging by the bytes so far.
    pub expected_total: Option<u64>,
}

impl Chunk {
    pub fn items(&self) -> &[Item] {
        &self.batch[self.range.clone()]
    }
}

/// How many records the next chunk gets. A puzzle may take a tenth of a microsecond or ten seconds,
/// so the workers adjust this from their own timings. A chunk must be large enough to be worth
/// passing to a thread, and small enough that all threads stay busy and answers appear soon.
#[derive(Clone)]
pub struct ChunkSize(Arc<AtomicUsize>);

impl ChunkSize {
    const TIME_PER_CHUNK: Duration = Duration::from_millis(10);
    const MAX_RECORDS: usize = 4096;

    pub fn new() -> Self {
        Self(Arc::new(AtomicUsize::new(1)))
    }

    /// Adjusts the size after a chunk of this many puzzles took this long.
    pub fn adjust(&self, puzzles: usize, took: Duration) {
        let fitting = (Self::TIME_PER_CHUNK.div_duration_f64(took) * puzzles as f64) as usize;
        // The size grows only gradually, since a few easy puzzles say little about the next
        // thousand.
        let largest = (self.0.load(Relaxed) * 8).min(Self::MAX_RECORDS);
        self.0.store(fitting.clamp(1, largest), Relaxed);
    }
}

pub struct Chunks {
    inputs: vec::IntoIter<Input>,
    open: Option<OpenInput>,
    reading: Reading,
    chunk_size: ChunkSize,
    total_bytes: Option<u64>,
    bytes_read: Arc<AtomicU64>,
    records_read: u64,
}

struct OpenInput {
    input: Arc<Input>,
    reader: Reader<Box<dyn Read + Send>>,
    batch: Arc<Vec<Item>>,
    handed_out: usize,
}

impl Chunks {
    pub fn new(inputs: Vec<Input>, reading: Reading, chunk_size: ChunkSize) -> Self {
        Self {
            total_bytes: inputs.iter().map(Input::size).sum(),
            inputs: inputs.into_iter(),
            open: None,
            reading,
            chunk_size,
            bytes_read: Arc::default(),
            records_read: 0,
        }
    }

    fn open(&mut self, input: Arc<Input>) -> Result<OpenInput, String> {
        let source = input.open().map_err(|error| format!("{error:#}"))?;
        let source = Box::new(CountingReader { source, bytes: Arc::clone(&self.bytes_read) });
        let reader = self.reading.reader(source);
        let mut open = OpenInput { input, reader, batch: Arc::default(), handed_out: 0 };
        if self.read_batch(&mut open) { Ok(open) } else { Err(open.input.holds_no_puzzle()) }
    }

    /// Reads the next batch, and returns whether there was one.
    fn read_batch(&mut self, open: &mut OpenInput) -> bool {
        // The last batch is dropped first, so that the allocator can reuse its memory.
        open.batch = Arc::default();
        open.batch = Arc::new(open.reader.next_batch());
        open.handed_out = 0;
        self.records_read += open.batch.len() as u64;
        !open.batch.is_empty()
    }

    fn take_chunk(&self, open: &mut OpenInput) -> Chunk {
        let start = open.handed_out;
        open.handed_out = open.batch.len().min(start + self.chunk_size.0.load(Relaxed));
        let records_per_byte = self.records_read as f64 / self.bytes_read.load(Relaxed) as f64;
        Chunk {
            input: Arc::clone(&open.input),
            batch: Arc::clone(&open.batch),
            range: start..open.handed_out,
            first_index: self.records_read - (open.batch.len() - start) as u64,
            failure: None,
            expected_total: self
                .total_bytes
                .map(|bytes| (bytes as f64 * records_per_byte).round() as u64),
        }
    }
}

impl Iterator for Chunks {
    type Item = Chunk;

    fn next(&mut self) -> Option<Chunk> {
        loop {
            if let Some(mut open) = self.open.take()
                && (open.handed_out < open.batch.len() || self.read_batch(&mut open))
            {
                let chunk = self.take_chunk(&mut open);
                self.open = Some(open);
                return Some(chunk);
            }
            let input = Arc::new(self.inputs.next()?);
            match self.open(Arc::clone(&input)) {
                Ok(open) => self.open = Some(open),
                Err(failure) => {
                    let (batch, failure) = (Arc::default(), Some(failure));
                    return Some(Chunk {
                        input,
                        batch,
                        range: 0..0,
                        first_index: self.records_read,
                        failure,
                        expected_total: None,
                    });
                }
            }
        }
    }
}

/// A reader that counts the bytes that pass through it, for the progress bar.
struct CountingReader {
    source: Box<dyn Read + Send>,
    bytes: Arc<AtomicU64>,
}

impl Read for CountingReader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.source.read(buffer)?;
        self.bytes.fetch_add(count as u64, Relaxed);
        Ok(count)
    }
}
