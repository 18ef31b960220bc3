//! The notes that tell a runtime how to launch each kernel.

use ldsmith_machine::image::Image;
use rmpv::ValueRef;
use rustc_hash::FxHashMap;

const METADATA_NOTE: u32 = 32;

#[derive(Clone, Debug, PartialEq)]
pub struct Argument {
    pub offset: u64,
    pub size: u64,
    /// Such as `global_buffer` or `hidden_block_count_x`.
    pub kind: String,
}

/// What HSA's metadata says of one kernel.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Kernel {
    pub arguments: Vec<Argument>,
    pub kernarg_size: Option<u64>,
    pub kernarg_align: Option<u64>,
    pub local_size: Option<u64>,
    pub private_size: Option<u64>,
    pub wave_size: Option<u64>,
    pub most_items: Option<u64>,
    pub required_group_size: Option<Vec<u64>>,
    pub has_dynamic_stack: bool,
}

/// What PAL's metadata says of the hardware stage that a function is the entry of.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Stage {
    /// The register with its counts of VGPRs and SGPRs.
    pub resources: Option<u32>,
    pub vgprs: Option<u64>,
    pub scratch_size: Option<u64>,
}

#[derive(Clone, Debug, Default)]
pub struct Metadata {
    /// HSA's code object version, up to 5: later ones have the same metadata.
    pub version: Option<u64>,
    /// By the symbol of the kernel's descriptor.
    pub kernels: FxHashMap<String, Kernel>,
    /// By the entry's symbol.
    pub stages: FxHashMap<String, Stage>,
}

/// PAL's stages, each with the number of its `PGM_RSRC1`.
const STAGES: [(&str, u64); 7] = [
    (".cs", 0x2e12),
    (".ps", 0x2c0a),
    (".vs", 0x2c4a),
    (".gs", 0x2c8a),
    (".es", 0x2cca),
    (".hs", 0x2d0a),
    (".ls", 0x2d4a),
];

/// A place in a note. What is missing reads as empty.
#[derive(Clone, Copy)]
struct Node<'a>(&'a ValueRef<'a>);

impl<'a> Node<'a> {
    fn find(self, is_key: impl Fn(Node<'a>) -> bool) -> Node<'a> {
        let pairs = if let ValueRef::Map(pairs) = self.0 { &pairs[..] } else { &[] };
        Node(pairs.iter().find(|(key, _)| is_key(Node(key))).map_or(&ValueRef::Nil, |pair| &pair.1))
    }

    fn get(self, name: &str) -> Node<'a> {
        self.find(|key| key.text() == Some(name))
    }

    fn items(self) -> impl Iterator<Item = Node<'a>> {
        self.0.as_array().into_iter().flatten().map(Node)
    }

    fn text(self) -> Option<&'a str> {
        if let ValueRef::String(text) = self.0 { text.as_str() } else { None }
    }

    fn number(self) -> Option<u64> {
        self.0.as_u64()
    }
}

impl Metadata {
    /// A note that cannot be read is left out, so that its kernels have none.
    pub fn read(image: &Image) -> Metadata {
        let mut metadata = Metadata::default();
        for (_, bytes) in image.notes.iter().filter(|(kind, _)| *kind == METADATA_NOTE) {
            let note = rmpv::decode::read_value_ref_with_max_depth(&mut &bytes[..], 64);
            note.iter().for_each(|note| metadata.add(Node(note)));
        }
        metadata
    }

    fn add(&mut self, note: Node<'_>) {
        let minor = note.get("amdhsa.version").items().nth(1).and_then(Node::number);
        self.version = self.version.or(minor.map(|minor| minor.saturating_add(3)));
        for kernel in note.get("amdhsa.kernels").items() {
            let symbol = kernel.get(".symbol").text().unwrap_or_default();
            self.kernels.entry(symbol.into()).or_insert_with(|| Kernel::read(kernel));
        }
        for pipeline in note.get("amdpal.pipelines").items() {
            for (name, register) in STAGES {
                let stage = pipeline.get(".hardware_stages").get(name);
                let Some(entry) =
                    stage.get(".entry_point_symbol").text().or(stage.get(".entry_point").text())
                else {
                    continue;
                };
                let resources =
                    pipeline.get(".registers").find(|key| key.number() == Some(register));
                self.stages.entry(entry.into()).or_insert(Stage {
                    resources: resources.number().map(|value| value as u32),
                    vgprs: stage.get(".vgpr_count").number(),
                    scratch_size: stage.get(".scratch_memory_size").number(),
                });
            }
        }
    }
}

impl Kernel {
    fn read(kernel: Node<'_>) -> Kernel {
        let number = |name| kernel.get(name).number();
        let argument = |argument: Node<'_>| Argument {
            offset: argument.get(".offset").number().unwrap_or(u64::MAX),
            size: argument.get(".size").number().unwrap_or(0),
            kind: argument.get(".value_kind").text().unwrap_or_default().into(),
        };
        let required: Vec<_> =
            kernel.get(".reqd_workgroup_size").items().filter_map(Node::number).collect();
        Kernel {
            arguments: kernel.get(".args").items().map(argument).collect(),
            kernarg_size: number(".kernarg_segment_size"),
            kernarg_align: number(".kernarg_segment_align"),
            local_size: number(".group_segment_fixed_size"),
            private_size: number(".private_segment_fixed_size"),
            wave_size: number(".wavefront_size"),
            most_items: number(".max_flat_workgroup_size"),
            required_group_size: (!required.is_empty()).then_some(required),
            has_dynamic_stack: *kernel.get(".uses_dynamic_stack").0 == ValueRef::Boolean(true),
        }
    }
}
