import { withContentlayer } from 'next-contentlayer2';

export default withContentlayer({ output: 'export' });
