"""Writes SmolLM3's published weights as a 16-bit GGUF file: to_gguf.py FOLDER FILE

Ollama can quantise and run this architecture, but its own importer does not know it.
"""

import json
import sys
from pathlib import Path

import gguf
from safetensors import safe_open

folder, target = map(Path, sys.argv[1:])
config = json.loads((folder / "config.json").read_text())
tokenizer = json.loads((folder / "tokenizer.json").read_text())
heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}

writer = gguf.GGUFWriter(target, "smollm3")
writer.add_name("SmolLM3 3B")
writer.add_file_type(gguf.LlamaFileType.MOSTLY_F16)
writer.add_block_count(config["num_hidden_layers"])
writer.add_context_length(config["max_position_embeddings"])
writer.add_embedding_length(config["hidden_size"])
writer.add_feed_forward_length(config["intermediate_size"])
writer.add_head_count(heads["q_proj"])
writer.add_head_count_kv(heads["k_proj"])
writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
writer.add_rope_freq_base(config["rope_theta"])

tokens = {number: (text, gguf.TokenType.NORMAL) for text, number in tokenizer["model"]["vocab"].items()}
for added in tokenizer["added_tokens"]:
    kind = gguf.TokenType.CONTROL if added["special"] else gguf.TokenType.USER_DEFINED
    tokens[added["id"]] = (added["content"], kind)
texts, kinds = zip(*(tokens[number] for number in range(config["vocab_size"])))
writer.add_tokenizer_model("gpt2")
writer.add_tokenizer_pre("llama-bpe")
writer.add_token_list(texts)
writer.add_token_types([int(kind) for kind in kinds])
writer.add_token_merges([" ".join(pair) for pair in tokenizer["model"]["merges"]])
writer.add_bos_token_id(config["bos_token_id"])
writer.add_eos_token_id(config["eos_token_id"])
writer.add_add_bos_token(False)

names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.SMOLLM3, config["num_hidden_layers"])
for file in sorted(folder.glob("*.safetensors")):
    with safe_open(file, "pt") as weights:
        for name in weights.keys():
            tensor = weights.get_tensor(name)
            # Transformers rotates the two halves of a head against each other, and GGML rotates neighbours.
            if count := heads.get(name.split(".")[-2]):
                tensor = tensor.reshape(count, 2, -1, tensor.shape[1]).swapaxes(1, 2).reshape(tensor.shape)
            tensor = tensor.float() if tensor.ndim == 1 else tensor.half()
            writer.add_tensor(names.get_name(name, try_suffixes=[".weight"]), tensor.numpy())

writer.write_header_to_file()
writer.write_kv_data_to_file()
writer.write_tensors_to_file()
writer.close()
