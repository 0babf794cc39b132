//! Work from a file: a Spark event log, or a table of tasks.

mod events;
mod spark;
mod table;

use allot_lab::{Error, File, Import, Result};

use crate::scenario::{Executor, Scenario};

enum Cure {
    Command(&'static str),
    /// The usual tools cannot read the framing of this class of Spark's.
    Spark(&'static str),
}

/// How a log may be packed, by its first bytes.
const PACKINGS: [(&[u8], &str, Cure); 6] = [
    (b"\x28\xb5\x2f\xfd", "Spark’s zstd codec", Cure::Command("zstd -d FILE -o log")),
    (b"PK\x03\x04", "zip, as the history server sends it", Cure::Command("unzip FILE")),
    (b"LZ4Block", "Spark’s lz4 codec", Cure::Spark("LZ4CompressionCodec")),
    (b"\x82SNAPPY\0", "Spark’s snappy codec", Cure::Spark("SnappyCompressionCodec")),
    (b"ZV\0", "Spark’s lzf codec", Cure::Spark("LZFCompressionCodec")),
    (b"ZV\x01", "Spark’s lzf codec", Cure::Spark("LZFCompressionCodec")),
];

pub fn read(file: &File, current: Option<Scenario>) -> Result<Import<Scenario>> {
    // A workbook is a zip too, but wants another cure.
    if ![".xlsx", ".ods"].iter().any(|ending| file.name.to_ascii_lowercase().ends_with(ending)) {
        refuse_packed(file.bytes)?;
    }
    let bytes = file.bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(file.bytes);
    let mut scenario = current.unwrap_or_else(|| Scenario::new(Executor::two_workers(), Vec::new()));
    scenario.streams.clear();
    scenario.switches.clear();
    let opening = String::from_utf8_lossy(&bytes[..bytes.len().min(1000)]);
    let notes = if opening.trim_start().starts_with('{') || opening.contains("\"SparkListener") {
        spark::read(bytes, &mut scenario)?
    } else {
        table::read(file.text()?, &mut scenario)?
    };
    scenario.check()?;
    Ok(Import { scenario, notes })
}

fn refuse_packed(bytes: &[u8]) -> Result<()> {
    let Some((_, packing, cure)) = PACKINGS.iter().find(|(magic, ..)| bytes.starts_with(magic)) else {
        return Ok(());
    };
    let cure = match cure {
        Cure::Command(command) => format!("Unpack it with “{command}”"),
        Cure::Spark(class) => format!(
            "Record it again with spark.eventLog.compress=false, or unpack it in spark-shell with \
             “java.nio.file.Files.copy(new org.apache.spark.io.{class}(sc.getConf).compressedInputStream(\
             new java.io.FileInputStream(\"FILE\")), java.nio.file.Paths.get(\"log\"))”"
        ),
    };
    Err(Error::new(format!("This log is compressed with {packing}. {cure}, and open the result.")))
}
