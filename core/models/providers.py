"""The services that the settings offer. To add one, add a line."""

from dataclasses import dataclass

BUILTIN = "builtin"
FILE = "file"
OPENAI = "openai"
AZURE = "azure"
OTHER = "other"


@dataclass(frozen=True)
class Provider:
    title: str
    address: str = ""
    key_variable: str = ""
    needs_key: bool = False


PROVIDERS = {
    BUILTIN: Provider("Built-in model"),
    FILE: Provider("GGUF file"),
    "ollama": Provider("Ollama", "http://localhost:11434/v1"),
    "llama.cpp": Provider("llama.cpp", "http://127.0.0.1:9931/v1", "LLAMA_API_KEY"),
    "lm-studio": Provider("LM Studio", "http://localhost:1234/v1", "LM_API_TOKEN"),
    "vllm": Provider("vLLM", "http://localhost:8000/v1", "VLLM_API_KEY"),
    OPENAI: Provider("OpenAI", "https://api.openai.com/v1", "OPENAI_API_KEY", needs_key=True),
    AZURE: Provider("Azure OpenAI", "", "AZURE_OPENAI_API_KEY", needs_key=True),
    "openrouter": Provider(
        "OpenRouter", "https://openrouter.ai/api/v1", "OPENROUTER_API_KEY", needs_key=True
    ),
    "gemini": Provider(
        "Gemini",
        "https://generativelanguage.googleapis.com/v1beta/openai",
        "GEMINI_API_KEY",
        needs_key=True,
    ),
    "anthropic": Provider(
        "Anthropic", "https://api.anthropic.com/v1", "ANTHROPIC_API_KEY", needs_key=True
    ),
    OTHER: Provider("Another server", "", "MANYX_API_KEY"),
}
