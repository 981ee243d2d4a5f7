const TOKEN_VARIABLE = 'PRECEPT_TOKEN';

export interface Snippet {
  /** The file that it goes in. Without one, it is a line for the shell. */
  file?: string;
  text: string;
}

interface Client {
  id: 'claude' | 'gemini' | 'codex' | 'vscode' | 'cursor';
  name: string;
  snippets: (url: string, token: string) => Snippet[];
}

function jsonSnippet(file: string, section: string, server: object, token: string): Snippet {
  const precept = { ...server, headers: { Authorization: `Bearer ${token}` } };
  return { file, text: JSON.stringify({ [section]: { precept } }, null, 2) };
}

export const CLIENTS: Client[] = [
  {
    id: 'claude',
    name: 'Claude Code',
    snippets: (url, token) => [
      jsonSnippet('.mcp.json', 'mcpServers', { type: 'http', url }, token),
    ],
  },
  {
    id: 'gemini',
    name: 'Gemini CLI',
    snippets: (url, token) => [
      jsonSnippet(
        '~/.gemini/settings.json',
        'mcpServers',
        { httpUrl: `${url}?messages=single` },
        token,
      ),
    ],
  },
  {
    id: 'codex',
    name: 'Codex',
    snippets: (url, token) => [
      {
        file: '~/.codex/config.toml',
        text: `[mcp_servers.precept]\nurl = "${url}"\nbearer_token_env_var = "${TOKEN_VARIABLE}"`,
      },
      { text: `export ${TOKEN_VARIABLE}=${token}` },
    ],
  },
  {
    id: 'vscode',
    name: 'VS Code',
    snippets: (url, token) => [
      jsonSnippet('.vscode/mcp.json', 'servers', { type: 'http', url }, token),
    ],
  },
  {
    id: 'cursor',
    name: 'Cursor',
    snippets: (url, token) => [jsonSnippet('.cursor/mcp.json', 'mcpServers', { url }, token)],
  },
];
