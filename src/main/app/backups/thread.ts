import { standInForElectron } from '../../storage/writer/no-electron'
import { serve } from '../../worker/serve'

standInForElectron()
// Messages wait until they are listened for.
void import('./jobs').then(({ backupJobs }) => serve(backupJobs))
