export default { output: 'export', serverExternalPackages: ['loanword-gate'] };
