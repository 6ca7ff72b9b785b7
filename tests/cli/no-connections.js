// Loaded into the command, which then ends with code 99 instead of connecting to anything.
import { Socket } from 'node:net';

Socket.prototype.connect = () => process.exit(99);
